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


def plain_need(now):
    return now.lacks_tricks and all(now.bids)


def partners_ace_is_not_trumped(now):
    if now.void and now.ahead == now.partner and now.trick.best.rank == ACE and plain_need(now):
        return now.trick.led is not SPADES and side_cards(now.legal)
    return None


def the_lowest_trump_that_wins(now):
    if now.void and now.last and now.ahead in now.opponents and plain_need(now) and now.winners:
        return [card for card in now.legal if card not in now.winners[1:]]
    return None


def a_cheap_win_over_a_beaten_nil(now):
    beaten = now.partner_nil and now.last and now.ahead in now.opponents and not now.opponent_nils
    return beaten and now.lacks_tricks and now.winners[:1]


def cover_cards_are_kept_when_the_bid_is_made(now):
    safe = now.partner_nil and now.ahead in now.opponents and now.partner not in now.later
    if safe and now.need <= 0 and not (now.can_set or now.void) and now.bids.count(0) == 1:
        return [card for card in now.legal if card == now.legal[0] or now.above(card) > 2]
    return None


def a_live_nil_does_not_trump(now):
    return now.own_nil and now.void and now.losers


def their_nil_keeps_the_trick_though_we_have_one_too(now):
    breaks = now.partner_nil and now.last and now.ahead in now.opponent_nils
    return breaks and now.need < now.tricks_left and now.losers


def a_bag_is_taken_to_set_them(now):
    if now.last and now.ahead in now.opponents and all(now.bids):
        later = sure_spades(now.hand, now.view.board.played)
        return now.their_need == now.tricks_left and not later and now.winners
    return None


def partners_spades_are_not_drawn(now):
    alone = all(SPADES in now.voids[seat] for seat in now.opponents) and now.unseen[SPADES]
    return not now.trick and alone and plain_need(now) and side_cards(now.legal)


def partners_king_is_left_alone(now):
    if now.trick and now.ahead == now.partner == now.trick.leader:
        king = now.trick.best.rank == KING and Card(now.trick.led, ACE) in now.legal
        return king and plain_need(now) and now.losers
    return None


def the_ace_is_kept_when_their_king_covers_the_nil(now):
    if now.partner_nil and now.ahead in now.opponents and now.partner in now.later:
        king = now.trick.best.rank == KING and Card(now.trick.best.suit, ACE) in now.legal
        spare = now.need < now.tricks_left - 1
        return king and spare and not (now.void or now.opponent_nils) and now.losers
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
