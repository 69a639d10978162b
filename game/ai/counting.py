"""Judges a hand of thirteen cards the way a player does before bidding."""

from game.rules.cards import ACE, JACK, KING, QUEEN, Hand, Suit

# What an honour in a side suit is worth, by the suit's length: long suits get trumped.
_ACE = (0, 1.0, 1.0, 0.98, 0.95, 0.9, 0.8, 0.65)
_KING = (0, 0.15, 0.65, 0.68, 0.6, 0.45, 0.25, 0.1)
_QUEEN = (0, 0.0, 0.12, 0.3, 0.22, 0.1, 0.0, 0.0)
# The chance of a trick by trumping the first, second and third round of a suit.
_RUFFS = (0.9, 0.7, 0.35)
# The chance that a suit's lowest, second and third card is forced to win, by rank from the two.
_SIDE_RISK = (
    (0, 0, 0.01, 0.01, 0.02, 0.04, 0.07, 0.11, 0.17, 0.25, 0.37, 0.55, 0.95),
    (0, 0, 0, 0, 0.01, 0.01, 0.03, 0.05, 0.08, 0.13, 0.2, 0.3, 0.45),
    (0, 0, 0, 0, 0, 0, 0.01, 0.02, 0.03, 0.05, 0.08, 0.11, 0.15),
)
_SPADE_RISK = (
    (0, 0, 0.01, 0.02, 0.03, 0.05, 0.08, 0.12, 0.19, 0.3, 0.45, 0.67, 1),
    (0, 0.01, 0.02, 0.03, 0.05, 0.07, 0.11, 0.16, 0.23, 0.33, 0.48, 0.68, 1),
    (0, 0, 0.1, 0.12, 0.14, 0.17, 0.21, 0.26, 0.33, 0.42, 0.55, 0.72, 1),
)
_LONG_SPADE_RISK = 0.55


def ranks_by_suit(hand: Hand) -> list[list[int]]:
    """Each suit's ranks, lowest first."""
    suits: list[list[int]] = [[], [], [], []]
    for card in sorted(hand):
        suits[card.suit].append(card.rank)
    return suits


def expected_tricks(hand: Hand) -> float:
    """From high cards, long spades, and short suits while there are spades to trump with."""
    *sides, spades = ranks_by_suit(hand)
    tricks = 0.0
    for ranks in sides:
        length = min(len(ranks), 7)
        tricks += (ACE in ranks) * _ACE[length]
        tricks += (KING in ranks) * _KING[length] * (1.25 if ACE in ranks else 1)
        tricks += (QUEEN in ranks) * _QUEEN[length] * (1.4 if ranks[-1:] != [QUEEN] else 0.8)
    honours = 0.0
    for place, rank in enumerate(reversed(spades)):
        missing, guards = ACE - rank - place, len(spades) - 1 - place
        if rank >= JACK - 1:
            honours += 0.85**missing if guards >= missing else 0.2
    long_spades = max(0, len(spades) - 3) * 0.85
    spare = max(0.0, len(spades) - honours - long_spades)
    chances = sorted((chance for ranks in sides for chance in _RUFFS[len(ranks) :]), reverse=True)
    ruffs = sum(chance * min(1, max(0, spare - n)) for n, chance in enumerate(chances))
    return tricks + min(len(spades), honours + long_spades + 0.8 * ruffs)


def nil_chance(hand: Hand) -> float:
    """About how often the hand can stay without a trick, with a partner who covers."""
    chance = 1.0
    for suit, ranks in zip(Suit, ranks_by_suit(hand), strict=True):
        risks = _SPADE_RISK if suit is Suit.SPADES else _SIDE_RISK
        for risk, rank in zip(risks, ranks, strict=False):
            chance *= 1 - risk[rank - 2]
        if suit is Suit.SPADES:
            chance *= (1 - _LONG_SPADE_RISK) ** max(0, len(ranks) - 3) * (ACE not in ranks)
    return chance
