"""What a sentence says of the cards that the mover can see."""

from game.ai.reasons.claims import Kind
from game.rules.cards import JACK
from tests.ai.conditions.position import ME, OPPONENTS, OTHERS, PARTNER, SPADES, US, of_suit


def equals(p, r):
    low, high = min(p.legal), max(p.legal)
    alike = low.suit is high.suit and p.over(low) == p.over(high)
    return low != high and alike and p.leads(low) == p.leads(high)


def all_win(p, r):
    safe = not of_suit(p.unseen, SPADES) or p.length(SPADES) == p.left
    return safe and all(map(p.leads, p.legal)) and not any(map(p.over, p.hand))


def none_can_win(p, r):
    only_spades_out = all(card.suit is SPADES for card in p.unseen)
    idle = not any(map(p.under, p.hand)) and (only_spades_out or not p.length(SPADES))
    return idle and not any(map(p.leads, p.legal))


def goes_over(p, r):
    return p.trick and p.leads(r.move)


def stays_under(p, r):
    return not p.leads(r.move) and any(map(p.leads, p.legal))


def just_over(p, r):
    return goes_over(p, r) and p.over(r.move) == max(p.over(c) for c in p.legal if p.leads(c))


def at_an_end(end):
    return lambda p, r: p.over(r.move) == p.over(end(of_suit(p.hand, r.move.suit)))


def trumps(card):
    return lambda p, r: p.trick and getattr(r, card).suit is SPADES is not p.trick.led


def keeps_the_trump(p, r):
    return trumps("rival")(p, r) and not p.leads(r.move)


def leads(p, r):
    return not p.trick


def takes(p, r):
    unbeatable = not p.later or (r.move.suit is SPADES and not p.over(r.move))
    return unbeatable and p.leads(r.move) and not p.leads(r.rival)


def is_highest(p, card):
    return not any(other > card for other in of_suit([*p.unseen, *p.hand], card.suit))


def is_no_lower(card, other):
    """Whatever goes under a card goes under a higher one of its suit too."""
    return card.suit is not other.suit or card > other


def guards(p, r):
    over_the_rival = r.card.suit is r.rival.suit and r.card > r.rival
    left = [card for card in of_suit(p.hand, r.card.suit) if r.rival != card < r.card]
    return r.card in p.hand and over_the_rival and len(left) < p.over(r.card)


def plays_low(p, r):
    has_higher = p.over(max(of_suit(p.hand, r.move.suit))) < p.over(r.move)
    lowest, low = at_an_end(min)(p, r), not p.high(r.move)
    return (lowest or low) if has_higher else (low and (lowest or r.move.rank < 8))


def partner_is_ahead(p, r):
    return p.ahead == r.seat == PARTNER and not p.leads(r.move)


def spares_for_the_partner(p, r):
    keeps_a_better = any(p.leads(card) or p.over(card) < p.over(r.move) for card in p.legal)
    return partner_is_ahead(p, r) and keeps_a_better


def leads_a_sequence(p, r):
    kept = [card for card in of_suit(p.hand, r.move.suit) if card != r.move]
    return leads(p, r) and kept and p.over(r.move) == p.over(max(kept)) == 1


def leads_from(length):
    return lambda p, r: (
        (leads(p, r) or r.move.suit is not p.trick.led)
        and r.move.suit is not SPADES
        and p.length(r.move.suit) == length
        and p.length(SPADES)
    )


def second_hand_low(p, r):
    partner_is_last = p.later[-1:] == (PARTNER,) == (r.seat,)
    keeps = r.card in p.legal and r.card > r.move
    return partner_is_last and may_win(p, PARTNER) and plays_low(p, r) and keeps


def may_trump(p, seat, suit):
    return suit is not SPADES and suit in p.void[seat] and SPADES not in p.void[seat]


def may_win(p, seat):
    follows = p.trick.led not in p.void[seat] and p.over(p.trick.best)
    return follows or may_trump(p, seat, p.trick.led)


def may_overruff(p, card):
    """The next player, who has no nil to lose by it."""
    return p.later and not p.nil(1) and SPADES not in p.void[1] and p.over(card)


def discards(p, r):
    return p.trick and r.move.suit not in (p.trick.led, SPADES) and any(map(p.leads, p.legal))


def keeps(p, r):
    """Another card of the suit, and not just its equal."""
    return r.card in of_suit(p.hand, r.move.suit) and p.over(r.card) != p.over(r.move)


def leads_from_equals(p, r):
    equals = [c for c in of_suit(p.hand, r.move.suit) if p.over(c) == p.over(r.move)]
    return leads(p, r) and len(equals) > 1 and p.over(r.move) and max(equals).rank >= JACK


def leads_from_length(p, r):
    return leads(p, r) and p.length(r.move.suit) > len(OTHERS)


def leads_a_spent_suit(p, r):
    few = len(of_suit(p.unseen, r.move.suit)) <= len(OTHERS) + 1 and r.move.suit is not SPADES
    return leads(p, r) and few and r.seat == PARTNER and SPADES not in p.void[PARTNER]


def underplays(p, r):
    can_go_under = r.seat in p.later and r.move.suit not in p.void[r.seat]
    return p.nil(r.seat) and can_go_under and keeps(p, r) and r.card > r.move and p.leads(r.move)


def takes_in_time(p, r):
    trumps = any(SPADES not in p.void[seat] for seat in OPPONENTS)
    short = len(of_suit(p.unseen, r.move.suit)) - len(p.later) < 2 * len(OTHERS)
    is_best = goes_over(p, r) and not p.over(r.move) and r.move.suit is not SPADES
    return is_best and trumps and short and p.left > 2


def spades_suffice(p, r):
    kept = [card for card in p.hand if card != r.move]
    return (p.bids[ME] or p.rules.nil_tricks_help) and p.sure_spades(kept) >= p.need(US) > 0


CONDITIONS = {
    Kind.LAST_CARD: lambda p, r: p.left == 1,
    Kind.ONLY_CARD: lambda p, r: len(p.legal) == 1,
    Kind.EQUALS: equals,
    Kind.ALL_WIN: all_win,
    Kind.NONE_CAN_WIN: none_can_win,
    Kind.NIL_DOOMED: lambda p, r: p.nil(ME) and not p.later and all(map(p.leads, p.legal)),
    Kind.GOES_OVER: lambda p, r: (
        goes_over(p, r) and (p.nil(PARTNER) or not all(map(p.leads, p.legal)))
    ),
    Kind.GOES_JUST_OVER: just_over,
    Kind.PARTNER_IS_AHEAD: spares_for_the_partner,
    Kind.CANNOT_GO_OVER: lambda p, r: not any(map(p.leads, p.legal)),
    Kind.HOLDS_BACK: lambda p, r: r.card in p.legal and r.card != r.move,
    Kind.LEADS_THE_BEST: lambda p, r: leads(p, r) and not p.over(r.move),
    Kind.LEADS_TO_A_VOID: lambda p, r: r.seat in OTHERS and r.move.suit in p.void[r.seat],
    Kind.LEADS_A_SEQUENCE: leads_a_sequence,
    Kind.LEADS_A_SINGLETON: leads_from(1),
    Kind.LEADS_A_DOUBLETON: leads_from(2),
    Kind.SECOND_HAND_LOW: second_hand_low,
    Kind.SECOND_HAND_DISCARDS: lambda p, r: (
        discards(p, r) and p.later[-1:] == (r.seat,) == (PARTNER,) and may_win(p, PARTNER)
    ),
    Kind.LEADS_INTO_A_RUFF: lambda p, r: (
        leads(p, r) and not p.over(r.move) and may_trump(p, r.seat, r.move.suit)
    ),
    Kind.LEADS_PAST_A_RUFF: lambda p, r: (
        leads(p, r)
        and r.card in p.legal
        and may_trump(p, r.seat, r.card.suit)
        and not p.nil(r.seat)
    ),
    Kind.LEADS_FROM_EQUALS: leads_from_equals,
    Kind.LEADS_TRUMPS: lambda p, r: (
        leads(p, r) and r.move.suit is SPADES and any(SPADES not in p.void[s] for s in OPPONENTS)
    ),
    Kind.LEADS_SAFELY: lambda p, r: (
        leads(p, r) and all(p.over(card) > 2 for card in of_suit(p.hand, r.move.suit))
    ),
    Kind.LEADS_FROM_LENGTH: leads_from_length,
    Kind.LEADS_THROUGH_A_RUFF: lambda p, r: (
        leads(p, r) and r.seat == 1 and all(may_trump(p, s, r.move.suit) for s in (1, PARTNER))
    ),
    Kind.LEADS_A_SPENT_SUIT: leads_a_spent_suit,
    Kind.LEADS_FOR_AN_HONOUR: lambda p, r: (
        leads(p, r)
        and p.high(r.move)
        and r.move < r.card in of_suit(p.hand, r.move.suit)
        and p.over(r.card)
    ),
    Kind.SAVES_TRUMPS: lambda p, r: r.move.suit is not SPADES and of_suit(p.legal, SPADES),
    Kind.UNDERPLAYS: underplays,
    Kind.NIL_WOULD_GO: lambda p, _: p.nil(ME),
    Kind.TAKES_THE_LEAD: lambda p, r: p.ahead == PARTNER and goes_over(p, r),
    Kind.UNLOADS_EARLY: lambda p, r: p.later and p.leads(r.move) and p.over(r.move),
    Kind.STAKES_THE_NIL: lambda p, r: p.nil(ME) and goes_over(p, r),
    Kind.LEADS_TO_FORCE: lambda p, r: (
        leads(p, r) and r.seat in OPPONENTS and may_trump(p, r.seat, r.move.suit)
    ),
    Kind.MAY_TAKE: lambda p, r: p.leads(r.move) and (p.trick or not p.over(r.move)),
    Kind.GOES_OVER_A_NIL: lambda p, r: (
        goes_over(p, r) and p.nil(r.seat) and r.seat not in (*p.later, p.ahead)
    ),
    Kind.TAKES_IN_TIME: takes_in_time,
    Kind.THIRD_HAND_HIGH: lambda p, r: (
        goes_over(p, r) and p.later == (r.seat,) and at_an_end(max)(p, r)
    ),
    Kind.FINESSES: lambda p, r: goes_over(p, r) and p.later and keeps(p, r) and r.card > r.move,
    Kind.RUFFS: lambda p, r: trumps("move")(p, r) and p.leads(r.move),
    Kind.RUFFS_HIGH: lambda p, r: (
        trumps("move")(p, r) and keeps(p, r) and r.card < r.move and may_overruff(p, r.card)
    ),
    Kind.FEARS_AN_OVERRUFF: lambda p, r: (
        discards(p, r)
        and may_trump(p, r.seat, p.trick.led)
        and may_overruff(p, min(filter(p.leads, p.legal)))
    ),
    Kind.KEEPS_A_SURE_TRICK: lambda p, r: (
        r.card in of_suit(p.hand, SPADES) and r.card != r.move and not p.over(r.card)
    ),
    Kind.KEEPS_A_LOW: lambda p, r: (
        keeps(p, r) and r.card < r.move and p.over(r.card) >= p.under(r.card)
    ),
    Kind.COVERS: lambda p, r: (
        p.nil(PARTNER) and p.leads(r.move) and r.seat == PARTNER in (p.ahead, *p.later)
    ),
    Kind.KEEPS_COVER: lambda p, r: p.nil(PARTNER) and r.card in p.hand and r.card.beats(r.move),
    Kind.TRICKS_LACK: lambda p, r: r.count == p.need(US) and p.open(US) and p.leads(r.move),
    Kind.CONTRACT_IS_MADE: lambda p, _: p.need(US) <= 0,
    Kind.CONTRACT_IS_LOST: lambda p, _: p.need(US) > p.left,
    Kind.SPADES_SUFFICE: spades_suffice,
    Kind.PLAYS_LOW: plays_low,
    Kind.PLAYS_HIGH: at_an_end(max),
    Kind.STAYS_UNDER: stays_under,
    Kind.UNLOADS: lambda p, r: not p.leads(r.move),
    Kind.SAVES_COVER: lambda p, r: p.ahead != PARTNER and not p.leads(r.move),
    Kind.LEVEL_UNDER: lambda p, r: not any(map(p.leads, p.legal)),
    Kind.LEVEL_BEHIND: lambda p, r: p.ahead == r.seat == PARTNER and stays_under(p, r),
    Kind.HELP_PARTNER: lambda p, r: p.ahead == PARTNER and r.seat in p.later and goes_over(p, r),
    Kind.GIVE_UP_NIL: lambda p, r: p.nil(ME) and goes_over(p, r),
    Kind.PARTNERS_TRICK: lambda p, r: not p.later and p.ahead == r.seat and stays_under(p, r),
    Kind.DISCARD_LATER: lambda p, r: p.length(r.move.suit) == 1,
    Kind.LEAVE_TO_NIL: stays_under,
    Kind.PRESS: lambda p, r: p.leads(r.move) and is_no_lower(r.rival, r.move),
    Kind.GET_BEATEN: lambda _, r: is_no_lower(r.rival, r.move),
    Kind.FIGHT: lambda p, r: is_no_lower(r.move, r.rival) and not p.nil(ME),
    Kind.NIL_UNMOVED: lambda p, r: r.seat != ME or not p.leads(r.move),
    Kind.COVER_AHEAD: lambda _, r: is_no_lower(r.move, r.rival),
    Kind.TAKE: takes,
    Kind.CASH: lambda p, r: (
        not p.over(r.move) and (of_suit(p.unseen, SPADES) or not p.length(SPADES))
    ),
    Kind.TRUMP: lambda p, r: trumps("move")(p, r) and r.rival.suit is not SPADES,
    Kind.TRUMP_HIGH: lambda p, r: trumps("rival")(p, r) and r.move > r.rival and r.seat in p.later,
    Kind.DISCARD_FOR_TRUMPS: lambda p, r: keeps_the_trump(p, r) and r.move.suit is not SPADES,
    Kind.DISCARD_A_WINNER: lambda p, r: (
        p.length(r.move.suit) == 1 and r.card in p.hand and r.card.suit is not SPADES
    ),
    Kind.LOW_AGAINST_NIL: lambda p, r: (
        r.move.suit is r.rival.suit and r.move < r.rival and r.move.suit not in p.void[r.seat]
    ),
    Kind.NIL_IS_SAFE: lambda p, r: p.nil(ME) and not p.leads(r.move),
    Kind.NIL_IS_BROKEN: lambda p, r: p.bids[ME] == 0 and not p.rules.nil_tricks_help,
    Kind.OUT_OF_REACH: lambda p, r: not any(map(p.leads, p.legal)),
    Kind.HIGHEST_UNDER: lambda p, r: (
        stays_under(p, r) and r.move == max(c for c in p.legal if not p.leads(c))
    ),
    Kind.VOID_BEFORE_PARTNER: lambda p, r: (
        leads(p, r) and r.card.suit in p.void[r.seat] and r.seat == 1
    ),
    Kind.IS_VOID: lambda p, r: r.seat in OTHERS and r.card.suit in p.void[r.seat],
    Kind.PARTNER_AHEAD: partner_is_ahead,
    Kind.PARTNER_HIGHEST: lambda p, r: p.ahead == r.seat and is_highest(p, p.trick.best),
    Kind.TAKE_FROM_NIL: lambda p, r: p.ahead == PARTNER and not p.bids[PARTNER] and goes_over(p, r),
    Kind.RIVAL_OVERRUFFED: trumps("rival"),
    Kind.TRUST_PARTNER: keeps_the_trump,
    Kind.KEEP_TRUMP: keeps_the_trump,
    Kind.NO_RUFF_OF_NIL: keeps_the_trump,
    Kind.GUARD: guards,
    Kind.LED_INTO: stays_under,
    Kind.DUCK: stays_under,
    Kind.DRAW_TRUMPS: lambda p, r: leads(p, r) and r.move.suit is SPADES,
    Kind.COVER: lambda p, r: p.ahead == PARTNER and goes_over(p, r),
    Kind.STAY_UNDER_NIL: lambda p, r: p.ahead == r.seat and stays_under(p, r),
    **dict.fromkeys((Kind.LEAD_FOR_RUFF, Kind.LEAD_TO_PARTNER, Kind.EXIT, Kind.WAIT), leads),
    Kind.EXIT_TO_PARTNER: leads,
    Kind.NO_ESCAPE: lambda p, r: p.leads(r.rival) and is_no_lower(r.rival, r.move),
    Kind.LET_NIL_SHED: lambda p, r: p.leads(r.move) and is_no_lower(r.move, r.rival),
    Kind.SHED: lambda _, r: is_no_lower(r.move, r.rival),
    Kind.SHED_RESCUER: lambda _, r: is_no_lower(r.move, r.rival),
}
