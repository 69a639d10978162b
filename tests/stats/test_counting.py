"""What counts, and that the stored totals are those of the stored moves."""

from collections import Counter
from dataclasses import asdict, replace
from itertools import groupby
from random import Random
from uuid import uuid4

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from game.ai.view import Level
from game.models import Match
from game.rules.cards import parse_cards
from game.rules.moves import parse_moves
from game.rules.round import RoundState
from game.rules.scoring import Standing
from game.services import matches, play, turns
from game.services.dealing import deal_round
from game.services.errors import Refused
from stats.overview import overview_of
from stats.totals import Share, Totals
from tests.stats.results import ago, bid, deal_day, new_match, play_day
from tests.support.matches import medium, opening, own, play_match, play_round, reread


def recomputed(player_id):
    """The totals and each level's outcomes, from nothing but deals and moves."""
    sums, outcomes = Counter(), []
    counted = Match.objects.filter(players=player_id, kind__in=["ordinary", "daily"])
    for match in counted.filter(finished_at__isnull=False).order_by("finished_at"):
        standing = Standing()
        for round in match.rounds.order_by("number"):
            cards = parse_cards(round.deal)
            hands = tuple(cards[start : start + 13] for start in range(0, 52, 13))
            board = RoundState.replay(hands, round.dealer, parse_moves(round.moves)).board
            if board.over:
                standing = standing.after(board)
                sums.update(counts_of(board))
        won = standing.winner(match.target) == 0
        sums.update(matches=1, wins=int(won), helped_wins=int(won and match.helped))
        outcomes.append((Level(match.level).danish, won))
    return Totals(**sums), outcomes


def counts_of(board):
    own_bid, own_tricks = board.bids[0], board.won[0]
    contract = own_bid + board.bids[2]
    toward_contract = sum(board.won[seat] for seat in (0, 2) if board.bids[seat])
    counts = {
        "rounds_played": 1,
        "contracts_bid": contract > 0,
        "contracts_made": 0 < contract <= toward_contract,
        "bags_taken": own_tricks + board.won[2] - min(toward_contract, contract),
    }
    if own_bid == 0:
        return counts | {"nils_bid": 1, "nils_made": own_tricks == 0}
    return counts | {
        "tricks_bid": own_bid,
        "tricks_taken": own_tricks,
        "rounds_under_bid": own_tricks < own_bid,
        "rounds_over_bid": own_tricks > own_bid,
    }


def play_erratically(round, random, give_up):
    """Odd bids, random cards and undos. Stops early, now and then on a summary, to give up."""
    last_step = random.randrange(1, 40) if give_up else 10_000
    for step in range(last_step):
        board, version = round.state.board, round.match.version
        if not round.match.playing:
            break
        if step and random.random() < 0.08 and round.state.board.last_move_of(0) is not None:
            play.undo(own(round), version)
        elif board.over:
            if give_up and random.random() < 0.5:
                break
            round = play.next_round(own(round), version).round
        elif random.random() < 0.3:
            moves = (0, 0, 1, 6) if board.bidding else round.state.legal_moves()
            play.make_move(own(round), random.choice(moves), version)
        else:
            play.make_move(own(round), medium(round), version)
    return round


@pytest.mark.django_db
@settings(max_examples=8, phases=[Phase.generate])  # shrinking whole matches takes minutes
@given(
    seed=st.integers(0, 2**32),
    plans=st.lists(
        st.tuples(st.sampled_from(["easy", "medium", "daily", "replay"]), st.booleans()),
        min_size=2,
        max_size=4,
    ),
)
def test_statistics_equal_those_recomputed_from_the_stored_moves(seed, plans):
    random, me = Random(seed), uuid4()
    for number, (kind, give_up) in enumerate(plans):
        if kind in ("daily", "replay"):
            round = deal_day(me, ago(random.randrange(60) * 5 + number))
            round = new_match(bid(round)) if kind == "replay" else round
        else:
            match = Match.for_player(me, level=kind, target=300, seed=f"{seed}:{number}")
            round = deal_round(match, 1, Standing())
            turns.advance(round, round.state)
        round = play_erratically(round, random, give_up)
        if round.match.playing:
            new_match(round).match.delete()

    totals, outcomes = recomputed(me)
    overview = overview_of(me)
    assert totals.matches == len(plans)
    assert asdict(overview.totals) == asdict(totals)
    for name, share in overview.wins_by_level:
        won = [won for level, won in outcomes if level == name]
        aided = Match.objects.filter(players=me, helped=True, status="won").exclude(kind="replay")
        helped = sum(each.get_level_display() == name for each in aided)
        assert share == Share(sum(won), len(won), helped)
    runs = [sum(run) for _, run in groupby(won for _, won in outcomes)]
    assert overview.winning_streak == (runs[-1], max(runs))


def test_each_finished_match_is_counted_once(me):
    last = play_day(me)
    once = overview_of(me).totals
    for repeat in (play.next_round, play.undo):
        with pytest.raises(Refused):
            repeat(own(reread(last)), last.match.version)
    new_match(last)
    assert overview_of(me).totals == once
    assert (once.matches, once.rounds_played) == (1, last.number)


def test_a_round_that_is_undone_and_replayed_is_counted_once(me):
    round = play_round(deal_day(me))
    while round.state.board.last_move_of(0) is not None:
        play.undo(own(round), round.match.version)
    play_match(round)
    straight_through = play_day(uuid4()).match.host.player_id
    assert overview_of(me).totals == overview_of(straight_through).totals


def test_replays_practice_and_matches_in_progress_do_not_count(me):
    last = play_day(me)
    before = overview_of(me)
    play_round(matches.start_practice(own(last)).round)
    assert play_match(new_match(last)).match.kind == "replay"
    round = play_round(opening(me, target=500))
    play.next_round(own(round), round.match.version)
    after = overview_of(me)
    assert [each.match for each in after.in_progress] == [round.match]
    by_the_round = {name: getattr(before, name) for name in ("strength", "milestones")}
    assert replace(after, in_progress=[], **by_the_round) == before


@pytest.mark.parametrize(
    ("part", "whole", "text"),
    [
        (0, 0, "–"),
        (0, 9, "0 %"),
        (1, 999, "1 %"),
        (1, 8, "13 %"),
        (998, 999, "99 %"),
        (9, 9, "100 %"),
    ],
)
def test_a_share_is_0_or_100_percent_only_when_it_is_none_or_all(part, whole, text):
    assert Share(part, whole).text.replace("\u00a0", " ") == text
