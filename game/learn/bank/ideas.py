"""The rule of thumb that a reason teaches. It follows from the measured event, and so fits it."""

from game.ai.reasons.claims import Kind, Reason, Stake
from game.rules.cards import Card, Suit

CHEAPLY = "Vind så billigt, du kan, så dit høje kort kan tage et stik mere."
LEAD_FOR_RUFF = "Spil den kulør ud, som makker kan være løbet tør for, så hun kan trumfe."

HELP_PARTNER = "Makkers kort er ikke altid nok. Se efter, hvad der kan slå det."
SAVE_IT = "Brug ikke et godt kort på et stik, som allerede er jeres."
# Where only Let misses one of these, a person sees it at a glance.
OBVIOUS = {CHEAPLY, SAVE_IT, LEAD_FOR_RUFF}

_KINDS = {
    "Stikket kommer ikke igen. Gå efter det, når hvert stik tæller.": (Kind.TAKE, Kind.FIGHT),
    "Et højt kort får ikke altid en ny chance. Tag stikket, mens du kan.": (Kind.CASH,),
    "Kan du trumfe et stik, I har brug for, så lad det sjældent gå fra jer.": (Kind.TRUMP,),
    "Kan den næste også trumfe, så trumf så højt, at det er svært at komme over.": (
        Kind.TRUMP_HIGH,
    ),
    HELP_PARTNER: (Kind.HELP_PARTNER,),
    "Et nul er ikke helligt. Giv det op, når stikket er mere værd.": (Kind.GIVE_UP_NIL,),
    "Når makkers nul er røget, skal du selv tage alle stik til kontrakten.": (Kind.TAKE_FROM_NIL,),
    "Spild ikke et godt kort på et stik, som en modstander kan trumfe.": (Kind.RIVAL_RUFFED,),
    "Tænk dig om, før du trumfer foran en modstander, der kan trumfe over.": (
        Kind.RIVAL_OVERRUFFED,
    ),
    LEAD_FOR_RUFF: (Kind.LEAD_FOR_RUFF,),
    "Du skal ikke selv tage alle jeres stik. Spil ud, så makker kan komme til.": (
        Kind.LEAD_TO_PARTNER,
    ),
    "Lad makker få chancen for stikket, når dit eget kort kan tage et andet senere.": (
        Kind.LET_PARTNER_RUFF,
        Kind.LEAVE_TO_PARTNER,
        Kind.TRUST_PARTNER,
    ),
    SAVE_IT: (Kind.PARTNERS_TRICK,),
    CHEAPLY: (Kind.WIN_CHEAPLY,),
    "Hold øje med, hvilke af dine kort der kan tage et stik senere, og gem dem til det.": (
        Kind.KEEP,
    ),
    "Du behøver ikke trumfe, bare fordi du kan. Trumfen kan være mere værd senere.": (
        Kind.KEEP_TRUMP,
    ),
    "Kast et kort, der alligevel taber, når dine trumfer kan tage deres stik senere.": (
        Kind.DISCARD_FOR_TRUMPS,
    ),
    "Et højt kort har brug for små kort under sig. Kast hellere fra en anden kulør.": (Kind.GUARD,),
    "Nogle kort tager lettere stik, når en anden spiller kuløren ud. Vent med dem.": (Kind.WAIT,),
    "Dine trumfer tager tit flere stik, når det er de andre, der skal spille ud.": (
        Kind.EXIT,
        Kind.EXIT_TO_PARTNER,
    ),
    "Det kan betale sig at tabe et stik, når modstanderne så skal spille op til dig.": (
        Kind.LED_INTO,
    ),
    "Pres de højere kort ud, mens der er tid, så jeres egne bliver højest.": (Kind.DRIVE_OUT,),
    "Lad modstanderne betale for stikket med en trumf, så jeres egne bliver mere værd.": (
        Kind.FORCE_A_TRUMP,
    ),
    "Et højt kort kan stå i vejen for makker. Slip af med det, når hun skal have stikkene.": (
        Kind.MAKE_WAY,
    ),
    "Gør dig fri af en kulør, så dine trumfer kan tage stik.": (Kind.RUFF_LATER,),
    "Tænk også på makkers trumfer. Dit udspil afgør tit, om de får stik.": (
        Kind.PARTNER_RUFFS_LATER,
        Kind.SPARE_TRUMPS,
    ),
    "Træk modstandernes trumfer, før de når at få stik på dem.": (Kind.DRAW_TRUMPS,),
    "Et stik, I ikke har brug for, er dyrere, end det ser ud til. Lad det gå.": (Kind.DUCK,),
    "Vil du ikke have stikket, så spil et kort, som de andre kan komme over.": (Kind.GET_BEATEN,),
    "Vil I ikke have flere stik, så slip af med de kort, der ellers tager dem.": (Kind.SHED,),
    "Skal I alligevel have stikket, så brug dit farligste kort på det.": (Kind.WIN_HIGH,),
    "Små kort er guld værd, når du ikke vil have stik. Gem dem til at komme under.": (
        Kind.KEEP_LOW,
    ),
    "Den, der sidder med udspillet, får let flere stik. Sørg for at kunne slippe for det.": (
        Kind.KEEP_EXIT,
        Kind.AVOID_LEAD,
    ),
    "Gør dig fri af en kulør, så du kan kaste dine farlige kort på den.": (
        Kind.DISCARD_LATER,
        Kind.DISCARD_A_WINNER,
    ),
    "Når makkers nul er i fare i stikket, går dækningen forud for alt andet.": (
        Kind.COVER,
        Kind.COVER_AHEAD,
    ),
    "Høje kort og trumfer er din dækning. Gem dem, til makkers nul har brug for dem.": (
        Kind.KEEP_COVER,
    ),
    "En kulør, du er løbet tør for, kan du dække med en trumf.": (Kind.RUFF_TO_COVER,),
    "Giv makker en chance for at komme af med sit farligste kort.": (Kind.LET_NIL_SHED,),
    "Når makker har budt nul, så tænk på, hvad du selv skal spille ud bagefter.": (
        Kind.SHED_BAD_LEAD,
        Kind.SHED_RUFFED_LEAD,
        Kind.NO_LEAD_FOR_NIL,
    ),
    "Så længe du har udspillet, kan modstanderne ikke spille ud mod makkers nul.": (
        Kind.LEAD_FOR_NIL,
    ),
    "Red ikke en nulbyder, der kan få stikket.": (
        Kind.STAY_UNDER_NIL,
        Kind.NO_RUFF_OF_NIL,
        Kind.LEAVE_TO_NIL,
    ),
    "Angrib et nul med et kort, som nulbyderen har svært ved at komme under.": (Kind.PRESS,),
    "Gem de kort, der kan tvinge nulbyderen til at tage et stik.": (Kind.KEEP_TO_PRESS,),
    "Dine høje kort kan komme til at dække modstanderens nul. Slip af med dem i tide.": (
        Kind.SHED_RESCUER,
    ),
    "Nulbyderens makker dækker med sine trumfer. Træk dem, før du angriber.": (Kind.DRAW_RESCUER,),
    "Giv ikke nulbyderen en chance for at komme af med sit farligste kort.": (Kind.NO_ESCAPE,),
    "Det er lettest at vælte et nul, når du selv har udspillet.": (Kind.LEAD_TO_PRESS,),
    "Bliv ved med en kulør, til nulbyderen ikke har flere små kort i den.": (Kind.WEAR_DOWN,),
}
IDEAS = {kind: idea for idea, kinds in _KINDS.items() for kind in kinds}

PUSH_BAGS = "Tæl også modstandernes poser. Et stik kan koste dem mere, end det giver jer."
FOR_OWN_NIL = {
    Kind.DUCK: "Med et nul skal du først og fremmest slippe for det stik, der ligger på bordet.",
    Kind.SHED: "Kast det kort, der er farligst for dit nul. Det er tit et uden små kort under sig.",
    Kind.KEEP_LOW: "Et nul har brug for små kort under de høje. Pas godt på dem.",
}
SHED_A_SPADE = "En spar taber kun til en højere spar, så et nul skal af med den, mens det kan."
SHED_FROM_THE_TOP = "Et nul skal ikke altid spille lavest. Brug de højere kort, mens de kan slippe."


def idea_of(reason: Reason) -> str:
    """The rule of thumb that the reason teaches. Empty where no event is named."""
    kind, card, rival = reason.kind, reason.move, reason.rival
    if kind is Kind.DUCK and reason.stake is Stake.THEIR_BAGS:
        return PUSH_BAGS
    if reason.stake is not Stake.OWN_NIL:
        return IDEAS.get(kind, "")
    if kind is Kind.SHED and isinstance(card, Card) and isinstance(rival, Card):
        if card.suit is rival.suit:
            return SHED_FROM_THE_TOP
        if card.suit is Suit.SPADES:
            return SHED_A_SPADE
    return FOR_OWN_NIL.get(kind) or IDEAS.get(kind, "")
