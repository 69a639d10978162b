"""Each kind of position where a partner's right play is plain, to be found in seeded rounds.

A kind gives the right cards, or nothing where the position is not of that kind.
"""

from dataclasses import replace

from game.ai.appraisal import Study
from game.ai.facts import SPADES, sure_spades
from game.rules.cards import ACE, KING, Card

CLEAR_POINTS = 2  # Svær wants 4, and its estimate may be that much off


def is_clearly_better(view, move, usual):
    """Than each of the usual moves, by a longer search on other layouts."""
    appraisal = Study(replace(view, seed=view.seed + 1)).appraisal(move, *usual)
    own, others = appraisal.of(move), [appraisal.of(each) for each in usual]
    return all(own.points - each.points > CLEAR_POINTS for each in others)


def side_cards(cards):
    return [card for card in cards if card.suit is not SPADES]


def plain_need(facts):
    return facts.lacks_tricks and all(facts.bids)


def partners_ace_is_not_trumped(facts):
    if (
        facts.void
        and facts.ahead == facts.partner
        and facts.trick.best.rank == ACE
        and plain_need(facts)
    ):
        return facts.trick.led is not SPADES and side_cards(facts.legal)
    return None


def the_lowest_trump_that_wins(facts):
    if (
        facts.void
        and facts.last
        and facts.ahead in facts.opponents
        and plain_need(facts)
        and facts.winners
    ):
        return [card for card in facts.legal if card not in facts.winners[1:]]
    return None


def a_cheap_win_over_a_beaten_nil(facts):
    beaten = (
        facts.partner_nil
        and facts.last
        and facts.ahead in facts.opponents
        and not facts.opponent_nils
    )
    return beaten and facts.lacks_tricks and facts.winners[:1]


def cover_cards_are_kept_when_the_bid_is_made(facts):
    safe = facts.partner_nil and facts.ahead in facts.opponents and facts.partner not in facts.later
    if safe and facts.need <= 0 and not (facts.can_set or facts.void) and facts.bids.count(0) == 1:
        return [card for card in facts.legal if card == facts.legal[0] or facts.above(card) > 2]
    return None


def a_live_nil_does_not_trump(facts):
    return facts.own_nil and facts.void and facts.losers


def their_nil_keeps_the_trick_though_we_have_one_too(facts):
    breaks = facts.partner_nil and facts.last and facts.ahead in facts.opponent_nils
    return breaks and facts.need < facts.tricks_left and facts.losers


def a_bag_is_taken_to_set_them(facts):
    if facts.last and facts.ahead in facts.opponents and all(facts.bids):
        later = sure_spades(facts.hand, facts.view.board.played)
        return facts.their_need == facts.tricks_left and not later and facts.winners
    return None


def partners_spades_are_not_drawn(facts):
    alone = all(SPADES in facts.voids[seat] for seat in facts.opponents) and facts.unseen[SPADES]
    return not facts.trick and alone and plain_need(facts) and side_cards(facts.legal)


def partners_king_is_left_alone(facts):
    if facts.trick and facts.ahead == facts.partner == facts.trick.leader:
        king = facts.trick.best.rank == KING and Card(facts.trick.led, ACE) in facts.legal
        return king and plain_need(facts) and facts.losers
    return None


def the_ace_is_kept_when_their_king_covers_the_nil(facts):
    if facts.partner_nil and facts.ahead in facts.opponents and facts.partner in facts.later:
        king = facts.trick.best.rank == KING and Card(facts.trick.best.suit, ACE) in facts.legal
        spare = facts.need < facts.tricks_left - 1
        return king and spare and not (facts.void or facts.opponent_nils) and facts.losers
    return None


KINDS = [
    partners_ace_is_not_trumped,
    the_lowest_trump_that_wins,
    a_cheap_win_over_a_beaten_nil,
    cover_cards_are_kept_when_the_bid_is_made,
    a_live_nil_does_not_trump,
    their_nil_keeps_the_trick_though_we_have_one_too,
    a_bag_is_taken_to_set_them,
    partners_spades_are_not_drawn,
    partners_king_is_left_alone,
    the_ace_is_kept_when_their_king_covers_the_nil,
]
