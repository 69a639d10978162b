"""The rule of thumb that a puzzle teaches. A position that fits none of them is left out."""

from game.ai.facts import SPADES, TurnFacts
from game.ai.reasons.claims import Kind, Stake
from game.learn.bank.puzzles import Puzzle
from game.rules.cards import Card

DRAW_TRUMPS = "Træk de andres trumfer, før du spiller de høje kort, som de ellers kunne trumfe."
TAKE_IT_NOW = "Et højt kort får ikke altid en ny chance. Tag stikket, når det tæller."
TRUMP_NOW = "En trumf, du gemmer, er ikke altid et stik mere. Brug den, mens stikket er der."
TRUMP_HIGH = "Trumf højt nok, når en modstander efter dig kan trumfe over."
HELP_PARTNER = (
    "Makkers kort er ikke altid nok. Se efter, hvad der kan slå det, før du lader det stå."
)
NO_OVERRUFF = "Trumf ikke foran en modstander, der kan trumfe over."
LET_PARTNER = "Lad makker få chancen for stikket, når dit eget kort kan tage et andet senere."
SAVE_TRUMP = "Brug ikke en trumf på et stik, som allerede er jeres."
KEEP_MASTER = "Hold øje med, hvilke af dine kort der er blevet højest i deres kulør, og gem dem."
BARE_CARD = "For et nul er det farligste kort tit det, der ikke har små kort under sig."
UNDERRUFF = "En spar taber kun til en højere spar, så et nul skal af med den, når chancen er der."
KEEP_COVER = "Høje kort og trumfer er din dækning. Brug dem først, når makkers nul er i fare."
CHEAPLY = "Vind så billigt, du kan, så dit høje kort kan tage et stik mere."
DUCK = "Ti poser koster 100 point, så et ekstra stik er dyrere, end det ser ud til."
EMPTY_SUIT = "Gør dig fri af en kulør, så dine små trumfer kan tage stik."
EXIT = "Dine sidste trumfer tager tit flere stik, når det er de andre, der skal spille ud."
LEAD_FOR_RUFF = "Spil den kulør ud, som makker er løbet tør for, så hun kan trumfe."
COVER_CHEAPLY = "Dæk så billigt, du kan. Makker får brug for dine høje kort igen."
COVER_AHEAD = "Spil højt, når makker med nullet skal lægge kort efter dig."
# Where only Let misses one of these, a person sees it at a glance.
OBVIOUS = {CHEAPLY, COVER_CHEAPLY, HELP_PARTNER, LEAD_FOR_RUFF}

# These kinds of reason have their point in them, wherever they hold.
BY_KIND = {
    Kind.WIN_CHEAPLY: CHEAPLY,
    Kind.TRUMP_CHEAPLY: CHEAPLY,
    Kind.AVOID_RUFF: "Husk, hvem der er løbet tør, og spil ikke en kulør ud, som de kan trumfe.",
    Kind.LEAD_FOR_RUFF: LEAD_FOR_RUFF,
    Kind.DRIVE_OUT: "Pres det højeste kort ud, mens du har tid, så dit næste bliver højest.",
    Kind.TAKE_FROM_NIL: "Når makkers nul er røget, skal du selv tage alle stik til kontrakten.",
    Kind.COVER_CHEAPLY: COVER_CHEAPLY,
    Kind.COVER_BY_TRUMP: "En trumf dækker, også før makker har lagt sit kort.",
    Kind.COVER_BY_VOID: "Spil en kulør, som makker ikke har, så hun kan smide sit farligste kort.",
    Kind.ALREADY_COVERED: KEEP_COVER,
    Kind.BREAK_NIL: "Et væltet nul er 200 point værd. Det er mere end et stik.",
    Kind.STAY_UNDER_NIL: "Bliv under, når nulbyderens kort fører. Lad makkeren om at redde det.",
    Kind.PRESS_NIL: "Spil lavt foran et nul, så nulbyderen har svært ved at komme under.",
    Kind.PRESS_IN_SUIT: "Angrib et nul i en kulør, som nulbyderen stadig kan have.",
    Kind.KEEP_TO_PRESS: "Dine laveste kort er våben mod et nul. Gem dem, til de kan ramme.",
    Kind.DUCK_BAG: DUCK,
    Kind.EASY_TO_BEAT: DUCK,
    Kind.SHED_HIGH: "Når I har stik nok, så smid de høje kort, mens de ikke kan vinde.",
    Kind.WIN_HIGH: "Skal I alligevel have stikket, så brug dit farligste kort på det.",
    Kind.GIVE_BAGS: "Tæl også modstandernes poser. Et stik kan koste dem mere, end det giver jer.",
    Kind.MUST_SET: "Står modstanderne til at vinde kampen, går det forud for alt at vælte dem.",
    Kind.MUST_GIVE_BAGS: "Den tiende pose kan tage sejren fra modstanderne. Regn efter.",
    Kind.MUST_AVOID_BAGS: "Den tiende pose kan tage sejren fra jer. Regn efter.",
    Kind.CONTRACT_FIRST: "Kan jeres eget bud vinde kampen, så lad modstandernes nul være.",
}
TAKING = {Kind.MAKE, Kind.SET, Kind.TAKE, Kind.SURE_TRICK, Kind.BEST_OF_SUIT, Kind.TRUMP}
KEEPING = {Kind.PARTNERS_TRICK, Kind.PARTNER_AHEAD, Kind.CANNOT_WIN, Kind.KEEP}


def idea_in(puzzle: Puzzle) -> str | None:
    now, card = TurnFacts(puzzle.position.view()), puzzle.answer
    rival, _, reason = puzzle.rivals[0]
    kind = reason.kind
    if reason.stake is Stake.OWN_NIL:
        return _own_nil(now, card, rival)
    if kind is Kind.EMPTY_SUIT:
        trumps_remain = all(each.suit is SPADES for each in now.hand if each != card)
        return EXIT if trumps_remain and not now.trick else EMPTY_SUIT
    if kind is Kind.COVER_AHEAD:
        return COVER_AHEAD if card.rank > rival.rank else None
    if kind is Kind.KEEP_COVER:
        return KEEP_COVER if now.trick and rival in now.winners else None
    if kind in {*TAKING, Kind.DRAW_TRUMPS, Kind.HARDER_TO_BEAT, Kind.HELP_PARTNER}:
        return _taking(now, card, rival) if now.trick else _leading(now, card, rival)
    if kind in {*KEEPING, Kind.PARTNER_TO_COME}:
        return _keeping(now, card, rival, kind)
    return BY_KIND.get(kind)


def _own_nil(now: TurnFacts, card: Card, rival: Card) -> str | None:
    if not now.void or card in now.winners:
        return None
    if card.suit is SPADES:
        return UNDERRUFF if rival.suit is not SPADES else None
    bare, guarded = now.holding(card.suit)[0] == card, now.holding(rival.suit)[0] != rival
    return BARE_CARD if bare and guarded else None


def _leading(now: TurnFacts, card: Card, rival: Card) -> str | None:
    if now.above(card):
        return None
    side_winners = any(each.suit is not SPADES and not now.above(each) for each in now.hand)
    if card.suit is SPADES and rival.suit is not SPADES:
        return DRAW_TRUMPS if side_winners and now.unseen[SPADES] else None
    return TAKE_IT_NOW if card.suit is rival.suit is not SPADES else None


def _taking(now: TurnFacts, card: Card, rival: Card) -> str | None:
    if now.void and card.suit is rival.suit is SPADES:
        return TRUMP_HIGH if card > rival and _may_overruff(now) else None
    if now.ahead == now.partner:
        return HELP_PARTNER
    if now.void:
        return TRUMP_NOW
    return TAKE_IT_NOW if card > rival else None


def _keeping(now: TurnFacts, card: Card, rival: Card, kind: Kind) -> str | None:
    ruffs = now.void and rival.suit is SPADES and card.suit is not SPADES and rival in now.winners
    if kind is Kind.PARTNER_TO_COME:
        if ruffs and _may_overruff(now) and now.above(rival):
            return NO_OVERRUFF
        return LET_PARTNER if rival in now.winners and not now.above(rival) else None
    if ruffs:
        return SAVE_TRUMP if kind is Kind.PARTNERS_TRICK else None
    is_master = rival.suit is not SPADES and not now.above(rival) and now.above(card)
    return KEEP_MASTER if now.void and is_master else None


def _may_overruff(now: TurnFacts) -> bool:
    assert now.trick
    return any(now.may_trump(seat, now.trick.led) for seat in now.later if seat != now.partner)
