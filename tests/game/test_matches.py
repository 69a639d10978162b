"""Beginning, changing and ending matches, and the score sheet and record that they leave."""

import pytest

from game.models import DailySeed, Match
from game.rules.cards import parse_card
from game.rules.names import AMONG_COMPUTERS
from game.rules.round import RoundState
from game.rules.scoring import Standing
from game.table import summary
from tests.support import matches


def test_level_and_target_apply_at_once_before_the_first_bid(sit):
    seat = sit()
    seat.post("niveau", level="easy")
    dealt = seat.round.deal
    seat.post("visning", theme="dark", short="on")
    seat.open("/")
    match = Match.objects.get()
    assert (match.level, match.target, seat.round.deal, seat.phase) == ("easy", 300, dealt, "bid")
    assert 'data-theme="dark"' in seat.html


def test_later_they_wait_for_the_next_match(sit):
    seat = sit()
    seat.move()
    seat.post("visning", theme="system", short="on")
    assert seat.message == "Din næste almindelige kamp går til 300."
    seat.post("niveau", level="easy")
    assert "Skift til Let nu?" in seat.html
    assert list(Match.objects.values_list("level", "target")) == [("medium", 500)]

    seat.post("ny", confirmed="1")
    terms = Match.objects.order_by("created_at").values_list("level", "target", "status")
    assert list(terms) == [("medium", 500, "given_up"), ("easy", 300, "playing")]


def test_a_level_that_is_chosen_after_a_match_is_the_next_ones(sit):
    seat = sit(matches.play_match(matches.opening()))
    seat.post("niveau", level="easy")
    seat.post("ny")
    levels = Match.objects.order_by("created_at").values_list("level", flat=True)
    assert list(levels) == ["medium", "easy"]


@pytest.mark.parametrize(("action", "data"), [("niveau", {"level": "x"}), ("visning", {})])
def test_a_choice_that_does_not_exist_is_refused(sit, action, data):
    seat = sit()
    response = seat.post(action, **data)
    assert seat.message.startswith("Vælg ")
    assert "spades_valg" not in response.cookies


def test_a_match_in_progress_is_given_up_only_when_confirmed_and_only_once(sit):
    seat = sit(matches.with_cards_left(8))
    seat.post("ny")
    assert "Vil du opgive kampen?" in seat.html
    assert Match.objects.get().playing
    question = seat.html
    for _ in range(2):
        seat.html = question
        seat.post("ny", confirmed="1")
    assert sorted(Match.objects.values_list("status", flat=True)) == ["given_up", "playing"]


def test_new_cards_before_the_first_bid_cost_nothing(sit):
    seat = sit()
    first_table = seat.html
    seat.post("ny")
    seat.wait()
    assert (seat.phase, Match.objects.get().status) == ("bid", "playing")

    address, seat.html = seat.address, first_table
    assert seat.move().status_code == 404  # a tab that still shows the first cards
    assert (seat.address, Match.objects.count()) == (address, 1)


def test_an_ordinary_and_a_daily_match_go_on_side_by_side(sit):
    seat, spots = sit(), {}
    for address in ("/", "/dagens-kamp/"):
        seat.open(address)
        seat.move()
        spots[address] = seat.address
    for address, match_address in spots.items():
        seat.open(address)
        assert (seat.address, seat.phase) == (match_address, "play")
    assert sorted(Match.objects.values_list("kind", "target")) == [
        ("daily", 300),
        ("ordinary", 500),
    ]


def test_a_daily_match_stays_at_its_address_past_midnight(sit, clock):
    clock("2026-12-24 23:50")
    seat = sit()
    seat.open("/dagens-kamp/")
    seat.move()
    begun = seat.address
    clock("2026-12-25 00:10")
    seat.open("/dagens-kamp/")
    assert seat.address == begun
    clock("2026-12-25 08:00")
    seat.open("/dagens-kamp/")
    assert (seat.phase, seat.address != begun) == ("bid", True)


@pytest.mark.parametrize(
    ("text", "heading"),
    [
        ("2999-01-01", "ikke kommet endnu"),
        ("2026-02-30", "findes ikke"),
        ("i-morgen", "findes ikke"),
        ("1926-12-24", "ikke tilbage"),
    ],
)
def test_a_day_that_cannot_be_played_gets_a_clear_page_and_no_row(client, db, text, heading):
    response = client.get(f"/dagens-kamp/{text}/")
    assert (response.status_code, DailySeed.objects.count()) == (404, 0)
    assert heading in response.text


@pytest.mark.parametrize("text", ["4.3.2026", "04-03-2026", "4/3/2026", "4/3-2026"])
def test_a_danish_date_leads_to_its_day(client, db, text):
    assert client.get(f"/dagens-kamp/{text}/")["Location"] == "/dagens-kamp/2026-03-04/"


def test_a_finished_match_has_a_record_that_replays(sit):
    seat = sit(matches.with_cards_left(8))
    assert seat.open(f"{seat.address}kamp.json").status_code == 404

    seat = sit(matches.play_match(matches.opening()))
    record = seat.open(seat.find(r'<a href="([^"]+)" download')).json()
    assert (record["format"], record["level"], record["target"]) == (1, "medium", 300)
    assert record["seed"] in seat.open(seat.find(r'href="([^"]+)">Tjek kortene<')).text
    standing = Standing()
    for each in record["rounds"]:
        assert standing.winner(300) is None
        bids = [each["bids"][(each["dealer"] + step) % 4] for step in range(1, 5)]
        hands = tuple(tuple(map(parse_card, hand)) for hand in each["hands"])
        moves = [*bids, *map(parse_card, each["played"])]
        board = RoundState.replay(hands, each["dealer"], moves).board
        standing = standing.after(board)
        assert [each["tricks"], each["scores"], each["bags"]] == [
            *map(list, (board.won, standing.scores, standing.bags))
        ]
    assert ("Du og Mille vandt", "Oskar og Freja vandt")[standing.winner(300)] in seat.html


def test_the_summarys_lines_add_up_and_the_sheet_lists_every_round(sit):
    def timid(round):  # collects bags, and now and then breaks a nil
        return round.number % 3 if round.state.board.bidding else matches.medium(round)

    last = matches.play_match(matches.opening(target=500), timid)
    for round in last.match.rounds.all():
        *parts, total = summary.lines(round.state.board, round.standing_before, AMONG_COMPUTERS)
        for pair in (0, 1):
            gained = round.standing_after.scores[pair] - round.standing_before.scores[pair]
            assert sum(line.cells[pair].points or 0 for line in parts) == gained
            assert total.cells[pair].points == gained
    seat = sit(last)
    assert seat.open(f"{seat.address}regnskab/").text.count('scope="row"') == last.number
    assert seat.open(f"{seat.address}regnskab/?til=1").text.count('scope="row"') == 1
