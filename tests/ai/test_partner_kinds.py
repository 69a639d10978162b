"""Each thing that a player expects of Mille, in many positions from all suits and seats."""

from dataclasses import replace
from functools import partial
from itertools import islice
from random import Random

import pytest

from game.ai.facts import SPADES, TurnFacts, sure_spades
from game.ai.heuristic.medium_bidding import loses_even_if_made
from game.ai.players import choose
from game.ai.view import Level, View
from game.rules.board import Board
from game.rules.cards import DECK, parse_cards
from game.rules.scoring import Standing
from tests.ai import match_points, situations
from tests.ai.positions import nil_endings, turns
from tests.ai.situations import is_clearly_better

both_levels = pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])


@pytest.fixture(scope="module")
def choices():
    """Turns with a choice, each under several sets of bids that fit the tricks taken."""
    rng, found = Random("choices"), []
    played = turns(260, "choices", level=Level.EASY)  # the same rounds after Mellem is fitted anew
    for view in (*(view for _, view in played), *nil_endings(2500)):
        if view.board.bidding or len(view.board.legal_cards(view.hand)) == 1:
            continue
        for _ in range(4):
            more = len(view.hand) // 2 + 1
            bids = [max(1, won + rng.randint(-1, more)) for won in view.board.won]
            nils = [not won and rng.random() < 0.4 for won in view.board.won]
            bids = tuple(0 if nil else bid for bid, nil in zip(bids, nils, strict=True))
            board = replace(view.board, bids=bids)
            found.append(TurnFacts(replace(view, board=board, standing=Standing())))
    return found


def check(level, cases, least=5):
    cases = list(islice(cases, 100 if level is Level.MEDIUM else 15))
    assert len(cases) >= least
    for view, right in cases:
        move = choose(level, view, effort=0.1)
        assert move in right or (level is Level.HARD and is_clearly_better(view, move, right)), view


@pytest.mark.parametrize("kind", situations.KINDS)
@both_levels
def test_a_convention_holds_unless_svaer_finds_a_clearly_better_move(level, kind, choices):
    found = ((facts, kind(facts)) for facts in choices)
    check(level, ((facts.view, right) for facts, right in found if right and right != facts.legal))


@pytest.mark.parametrize("kind", match_points.KINDS)
@both_levels
def test_late_in_the_twelfth_trick_the_match_decides(level, kind, choices):
    late = (facts for facts in choices if facts.tricks_left == 2 and len(facts.later) < 2)
    views = (kind(facts) for facts in late if facts.winners and facts.losers)
    found = ((view, match_points.deciding_cards(view)) for view in views if view)
    check(level, ((view, right) for view, right in found if right), least=1)


@pytest.mark.parametrize("kind", [match_points.their_tenth_bag, match_points.our_tenth_bag])
def test_mellem_leaves_the_tenth_bag_to_the_opponents_in_any_trick(kind, choices):
    last = (
        facts
        for facts in choices
        if facts.last and facts.ahead in facts.opponents and facts.winners
    )
    # With a sure spade in hand, a trick that is left now is only put off.
    free = (
        facts
        for facts in last
        if facts.losers and not sure_spades(facts.hand, facts.view.board.played)
    )
    # Where there are tricks enough for both the bag and our contract, either may come first.
    early = (
        facts for facts in free if facts.tricks_left > 2 and not 0 < facts.need < facts.tricks_left
    )
    check(Level.MEDIUM, ((view, facts.losers) for facts in early if (view := kind(facts))), least=3)


@pytest.mark.parametrize("on_the_tenth_bag", [False, True])
def test_mellem_covers_its_partners_nil_when_the_opponents_stand_to_win(on_the_tenth_bag, choices):
    exposed = (
        facts
        for facts in choices
        if facts.last and facts.partner_nil and facts.ahead == facts.partner
    )
    free = (facts for facts in exposed if facts.winners and facts.losers and not facts.own_nil)
    early = (facts for facts in free if facts.tricks_left > 2)
    theirs = partial(match_points.going_out, on_the_tenth_bag=on_the_tenth_bag)
    check(
        Level.MEDIUM, ((theirs(facts.view, 1 - facts.seat % 2), facts.winners) for facts in early)
    )


def bidding(hand, bids=(None,) * 4, dealer=3, scores=(0, 0)):
    return View(0, tuple(sorted(hand)), Board(dealer, bids), Standing(scores), 500, seed=1)


@both_levels
def test_spades_that_must_win_are_bid(level):
    rng = Random("spades")
    for top in range(1, 14):
        hand = [*DECK[-top:], *rng.sample(DECK[:39], 13 - top)]
        assert choose(level, bidding(hand), effort=0.1) >= top


@both_levels
def test_a_freak_hand_bids_its_long_spades(level):
    rng = Random("freaks")
    for length in (9, 10, 11, 12):
        spades = rng.sample([card for card in DECK if card.suit is SPADES], length)
        hand = [*spades, *rng.sample(DECK[:39], 13 - length)]
        assert choose(level, bidding(hand), effort=0.1) >= length - (13 - length)


@both_levels
def test_a_weak_hand_bids_beside_a_nil(level):
    rng = Random("weak")
    for _ in range(10):
        hand = rng.sample([card for card in DECK if card.rank < 9], 13)
        check(level, [(bidding(hand, (None, None, 0, 5), dealer=1), range(1, 14))], least=1)


@both_levels
def test_the_last_bid_saves_the_match_where_one_more_trick_does(level):
    rng = Random("saving")
    for _ in range(10):
        view = bidding(rng.sample(DECK, 13), (None, 1, 3, 1), dealer=0)
        usual = choose(Level.MEDIUM, view) or 1
        view = replace(view, standing=Standing((465 - 10 * usual, 480)))
        assert loses_even_if_made(view, usual)
        assert not loses_even_if_made(view, choose(level, view, effort=0.1))


@both_levels
@pytest.mark.parametrize("heard", [(None, None, None, 4), (None, None, 3, 4)])
def test_an_early_bidder_risks_a_nil_only_when_the_match_calls_for_it(level, heard):
    hand = parse_cards("S3 S5 S9 H2 H6 HK D3 D7 D9 DQ C3 C8 CJ")
    dealer = heard.count(None) - 1
    behind, ahead = (bidding(hand, heard, dealer, s) for s in ((400, 450), (470, 350)))
    assert choose(level, behind, effort=0.3) == 0
    assert choose(level, ahead, effort=0.3) > 0


@both_levels
def test_the_last_bid_is_no_higher_than_it_takes_to_go_out(level):
    hand = parse_cards("SA SJ S8 S4 HA HK H5 DK D7 D3 CA C6 C2")
    open_match, nearly_won = (bidding(hand, (None, 2, 3, 2), 0, s) for s in ((0, 0), (455, 430)))
    assert choose(level, nearly_won, effort=0.3) < choose(level, open_match, effort=0.3)
