"""What the networks see of a turn to play a card: only the seat's own hand and public facts.

Each feature is a few small numbers combined, and names one row of the weights. There is a network
for each kind of turn (lead, follow suit, be void) in each role (no nil, or whose nil is alive).
"""

from itertools import accumulate

from game.ai.search.kernels.compiler import inlined, internal
from game.ai.search.kernels.operations import OUTPUTS, count_bits, leading_zeros, pick
from game.ai.search.kernels.table import (
    AHEAD,
    BAG_TIER,
    BEST_SUIT,
    BIDS,
    BROKEN,
    COUNTS,
    HANDS,
    LANES,
    LED,
    LIFTS,
    NO_SUIT,
    OVER_BEST,
    SPADES,
    VOIDS,
    WHOLE_SUIT,
    live_nil,
    of_suit,
    owed,
)
from game.ai.search.kernels.vectors import Sheet, Vector, sheet_maker

LEAD, FOLLOW, VOID = range(3)
PLAIN, OWN_NIL, PARTNERS_NIL, OPPONENTS_NIL = range(4)
CARD_NETWORKS = 12

# Where each feature's rows begin in a network. The output layers come first.
(
    _OUR_NEED,
    _THEIR_NEED,
    _SLACK,
    _OWED,
    _NILS,
    _TRICK,
    _TRUMPS,
    _TRUMP_LENGTH,
    _HONOURS,
    _TOP,
    _BOTTOM,
    _VOIDS,
    _MIDDLE,
    _CONTEST,
    NETWORK_ROWS,
) = accumulate((4 * OUTPUTS, 140, 140, 128, 125, 576, 600, 128, 144, 256, 256, 384, 128, 96, 648))

# The rows of `inputs`, the sheet that `encode_turn` fills.
PUBLIC_FEATURES, SHARED_FEATURES, SUIT_FEATURES = 6, 9, 4
(
    SHARED,  # the features that all suits share, the public ones first
    BY_SUIT,  # BY_SUIT + SUIT_FEATURES * suit + feature
    LEGAL,  # by suit
    WINNERS,  # by suit: the legal cards that would take over the trick
    NETWORK,  # the first row of the lane's network
    INPUT_ROWS,
) = accumulate((0, 12, 4 * SUIT_FEATURES, 4, 4, 1))
new_inputs = sheet_maker(INPUT_ROWS, LANES)

_OUT_OF_REACH = 9


@internal
def encode_turn(table: Sheet, step: int, inputs: Sheet) -> None:
    place = step & 3
    led, hand = table[LED], HANDS + place
    follows = pick(led == NO_SUIT, 0, of_suit(table, hand, 4, led)) != 0
    side_suits = table[hand] | table[hand + 4] | table[hand + 8]
    for suit in range(4):
        cards = pick(follows & (led != suit), 0, table[hand + 4 * suit])
        if place == 0 and suit == SPADES:
            cards = pick(table[BROKEN] | (side_suits == 0), cards, 0)
        trumps = WHOLE_SUIT * (suit == SPADES and place != 0)
        inputs[LEGAL + suit] = cards
        inputs[WINNERS + suit] = cards & pick(table[BEST_SUIT] == suit, table[OVER_BEST], trumps)

    role = pick(live_nil(table, place + 1) | live_nil(table, place + 3), OPPONENTS_NIL, PLAIN)
    role = pick(live_nil(table, place + 2), PARTNERS_NIL, role)
    role = pick(live_nil(table, place), OWN_NIL, role)
    kind = pick(follows, FOLLOW, VOID if place else LEAD)
    inputs[NETWORK] = (role * 3 + kind) * NETWORK_ROWS
    # The six combinations of the seat's place and who is winning the trick.
    position = table[AHEAD] + (place * (place - 1) >> 1)
    _encode_contracts(table, step, inputs)
    _encode_trick(table, place, position, follows, inputs)
    _encode_hand(table, hand, inputs)
    _encode_suits(table, place, position, pick(follows, led, SPADES), inputs)


@inlined
def _encode_contracts(table: Sheet, step: int, inputs: Sheet) -> None:
    first, left = inputs[NETWORK], 14 - (step >> 2)
    lefts, partners, rights = owed(table, step + 1), owed(table, step + 2), owed(table, step + 3)
    ours, theirs = max(owed(table, step) + partners, 0), max(lefts + rights, 0)
    slack = min(max(left - ours - theirs + 2, 0), 7)
    inputs[SHARED] = first + _OUR_NEED + pick(ours > left, _OUT_OF_REACH, min(ours, 8)) * 14 + left
    inputs[SHARED + 1] = (
        first + _THEIR_NEED + pick(theirs > left, _OUT_OF_REACH, min(theirs, 8)) * 14 + left
    )
    inputs[SHARED + 2] = first + _SLACK + (min(ours, 3) * 4 + min(theirs, 3)) * 8 + slack
    # What is left of each seat's bid tells where the high cards are.
    strength = min(max(lefts, 0), 4) * 25 + min(max(partners, 0), 4) * 5 + min(max(rights, 0), 4)
    inputs[SHARED + 3] = first + _OWED + strength
    nils = live_nil(table, step + 1) * 2 + live_nil(table, step + 3)
    for seat in range(4):
        nils = nils * 2 + (table[BIDS + ((step + seat) & 3)] == 0)
    tiers = table[BAG_TIER + (step & 3)] * 3 + table[BAG_TIER + ((step + 1) & 3)]
    inputs[SHARED + 4] = first + _NILS + nils * 9 + tiers


@inlined
def _encode_trick(
    table: Sheet, place: int, position: Vector, follows: Vector, inputs: Sheet
) -> None:
    trick = table[BROKEN]
    if place:
        led, above = table[LED], count_bits(table[OVER_BEST])
        trumped, count = table[BEST_SUIT] != led, of_suit(table, COUNTS, 1, led)
        following = position * 41 + pick(trumped, 40, min(above, 4) * 8 + min(count - above, 7))
        led_bit = pick(led & 2, 4, 1) * ((led & 1) + 1)
        void = position * 5 + pick(trumped, 4, min(above, 3))
        for later in range(1, 3):
            void = void * 2 + ((table[VOIDS + ((place + later) & 3)] & led_bit) != 0)
        trick = pick(follows, following, void * 5 + min(count >> 1, 4))
    inputs[SHARED + 5] = inputs[NETWORK] + _TRICK + trick


@inlined
def _encode_hand(table: Sheet, hand: int, inputs: Sheet) -> None:
    first, spades = inputs[NETWORK], table[hand + 4 * SPADES]
    length = count_bits(spades)
    elsewhere = min(table[COUNTS + SPADES] - length, 11)
    inputs[SHARED + 6] = first + _TRUMPS + (spades & 15) * 8 + min(length, 7)
    inputs[SHARED + 7] = first + _TRUMP_LENGTH + min(length, 5) * 24 + elsewhere * 2 + table[BROKEN]
    a, b, c = table[hand], table[hand + 4], table[hand + 8]
    best, second = (a & 1) + (b & 1) + (c & 1), ((a & 2) + (b & 2) + (c & 2)) >> 1
    minor = ((a & 12) != 0) + ((b & 12) != 0) + ((c & 12) != 0)
    suits = (a != 0) + (b != 0) + (c != 0)
    inputs[SHARED + 8] = first + _HONOURS + best * 64 + second * 16 + minor * 4 + suits


@inlined
def _others_void(table: Sheet, place: int, suit: int) -> Vector:
    """A bit for each of the three other seats, set if it has shown out of the suit."""
    left, partner = table[VOIDS + ((place + 1) & 3)], table[VOIDS + ((place + 2) & 3)]
    right, bit = table[VOIDS + ((place + 3) & 3)], 1 << suit
    return ((left & bit) + (partner & bit) * 2 + (right & bit) * 4) >> suit


@inlined
def _encode_suits(
    table: Sheet, place: int, position: Vector, contested: Vector, inputs: Sheet
) -> None:
    first = inputs[NETWORK]
    cards, winners = of_suit(inputs, LEGAL, 1, contested), of_suit(inputs, WINNERS, 1, contested)
    winning, losers = count_bits(winners), cards ^ winners
    losing = (losers != 0) + ((losers & (losers - 1)) != 0)
    over_cheapest = min(16 - leading_zeros(winners) - winning, 3)
    over_highest = ((cards & 1) == 0) + ((cards & 3) == 0)
    contest = _CONTEST + ((position * 3 + min(winning, 2)) * 3 + losing) * 12
    contest += over_cheapest * 3 + over_highest
    out_of_spades = _others_void(table, place, SPADES)
    for suit in range(4):
        cards, count, spade = inputs[LEGAL + suit], table[COUNTS + suit], int(suit == SPADES)
        length, row = count_bits(cards), BY_SUIT + SUIT_FEATURES * suit
        bottom = (cards * table[LIFTS + suit]) >> 12
        out_of_suit = _others_void(table, place, suit)
        middle = _MIDDLE + ((cards >> 4) & 15) * 6 + min(max(count - 8, 0), 5)
        inputs[row] = first + _TOP + spade * 128 + (cards & 15) * 8 + min(length, 7)
        inputs[row + 1] = first + _BOTTOM + spade * 192 + bottom * 12 + min(count - length, 11)
        inputs[row + 2] = first + _VOIDS + spade * 64 + out_of_suit * 8 + out_of_spades
        inputs[row + 3] = first + pick(inputs[WINNERS + suit], contest, middle)


@inlined
def lowest_card(cards: Vector) -> Vector:
    for shift in (1, 2, 4, 8):
        cards |= cards >> shift
    return cards ^ (cards >> 1)


@inlined
def card_for(option: Vector, cards: Vector, winners: Vector) -> Vector:
    """The card that an option stands for. A network scores four options in a suit.

    They are the lowest card, the highest, the cheapest winner (else the second lowest), and the
    highest of several losers (else the second highest).
    """
    losers = cards ^ winners
    rest = pick((winners != 0) & (losers != 0), winners, cards ^ lowest_card(cards))
    low = pick((option == 2) & (rest != 0), rest, cards)
    rest = pick((winners != 0) & ((losers & (losers - 1)) != 0), losers, cards & (cards - 1))
    high = pick((option == 3) & (rest != 0), rest, cards)
    return pick(option & 1, high & (0 - high), lowest_card(low))
