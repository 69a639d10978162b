"""Questions before a costly step, the choices under Visning, and forms without JavaScript."""

import re
from itertools import chain

import pytest
from django.urls import reverse

from game.models import Match, Round
from game.rules.cards import DECK, parse_cards
from game.rules.moves import format_moves
from tests.support import matches


def form_of(seat, button):
    """The hidden fields that go with the button."""
    form = next(each for each in seat.html.split("<form") if f'id="{button}"' in each)
    return dict(re.findall(r'type="hidden" name="(\w+)" value="(\w*)"', form))


@pytest.mark.parametrize(
    ("spades", "warning"),
    [("SA", "Spar es tager"), ("SK SQ", "Mindst én"), ("SQ SJ ST", "Mindst én"), ("SK SJ", None)],
)
@pytest.mark.parametrize("nil", [{"nil": "1", "bid": "3"}, {"bid": "0"}])
def test_a_nil_that_cannot_be_made_is_asked_about(sit, spades, warning, nil):
    round, spades = matches.at_the_bid(), parse_cards(spades)
    cards = dict.fromkeys(chain(spades, DECK))
    Round.objects.update(deal=format_moves(cards), dealer=3, moves="")
    seat = sit(round)
    seat.post("traek", **form_of(seat, "nil"), **nil)
    if warning:
        assert seat.find(r'id="question-text">(.*?)<').startswith(warning)
        assert seat.round.moves == ""
        seat.post("traek", **form_of(seat, "go-ahead"), confirmed="1")
    assert seat.round.state.board.bids[0] == 0


@pytest.mark.parametrize(("button", "action"), [("tip", "tip"), ("undo", "fortryd")])
def test_the_first_help_in_dagens_kamp_asks_once(sit, jobs, button, action):
    seat = sit()
    seat.open("/dagens-kamp/")
    seat.move()
    seat.wait()
    before = seat.round.moves
    seat.post(action, **form_of(seat, button))
    assert "»med hjælp«" in seat.find(r'id="question-text">(.*?)<')
    assert (seat.round.match.helped, seat.round.moves, jobs) == (False, before, [])
    assert seat.find(r'class="sheet question".*? action="(.*?)"').endswith(f"/{action}/")

    seat.post(action, **form_of(seat, "go-ahead"), confirmed="1")
    assert seat.round.match.helped
    seat.post("tip")  # as from a tab that was opened before
    assert "question" not in seat.html


def test_an_ordinary_match_gives_help_without_asking(sit, jobs):
    seat = sit(matches.with_a_choice())
    seat.post("tip")
    assert ("question" in seat.html, seat.round.match.helped) == (False, True)


def test_a_level_is_free_again_when_the_first_bid_is_taken_back(sit):
    seat = sit()
    seat.move()
    dealt = seat.round.deal
    seat.post("fortryd")
    seat.post("niveau", level="easy")
    assert (seat.phase, "question" in seat.html, seat.round.deal) == ("bid", False, dealt)
    assert list(Match.objects.values_list("level", "status", "helped")) == [
        ("easy", "playing", True)
    ]


def test_a_later_round_keeps_its_level_before_the_bid(sit):
    seat = sit(matches.play_round(matches.opening(target=500)))
    seat.post("naeste")
    seat.post("niveau", level="easy")
    assert ("tæller som tabt" in seat.html, Match.objects.get().level) == (True, "medium")


def test_an_older_tab_changes_only_what_was_changed_in_it(sit):
    seat, was = sit(), "system letter_keys"
    seat.post("visning", was=was, theme="dark", four_colours="on")
    seat.post("visning", was=was, theme="system", letter_keys="on", sound="on")
    assert seat.find(r'data-choices="(.*?)"') == "dark four_colours sound"


def test_the_aids_are_off_until_they_are_asked_for(sit):
    def forced_with_a_void(round):
        return any(round.state.board.voids[1:]) and len(round.state.legal_moves()) == 1

    seat = sit(matches.first_where(forced_with_a_void))
    aids = ('class="spades-out"', 'class="voids"', 'data-lone="yes"')
    assert not any(aid in seat.html for aid in aids)
    assert seat.find(r'data-choices="(.*?)"') == "system letter_keys"
    seat.post("visning", theme="system", counting="on", lone_cards="on")
    assert all(aid in seat.html for aid in aids)


@pytest.mark.parametrize(
    ("typed", "step", "then"), [(7, 1, 8), (7, -1, 6), (13, 1, 13), (0, -1, 0)]
)
def test_without_javascript_plus_and_minus_go_on_from_the_typed_bid(sit, typed, step, then):
    seat = sit()
    seat.open(seat.client.post(f"{seat.address}traek/", {"bid": typed, "step": step})["Location"])
    assert seat.find(r'id="bid".*? value="(\d+)"') == str(then)
    fields = dict(re.findall(r'name="(bud)" value="(\d+)"', seat.html), theme="dark")
    seat.open(seat.client.post(f"{seat.address}visning/", fields)["Location"])
    assert seat.find(r'id="bid".*? value="(\d+)"') == str(then)
    assert not Match.objects.exists()


def test_without_javascript_a_word_is_explained_too(sit):
    seat = sit()
    seat.open(f"{seat.address}?ord=poser")
    assert seat.message.startswith("Poser er stik ud over kontrakten")


def test_a_visit_to_any_forms_address_leads_to_its_page(sit):
    seat = sit(round := matches.play_match(matches.opening()))
    pk = round.match.pk
    for form, page in [
        (reverse("game:new", args=[pk]), seat.address),
        (reverse("review:open", args=[pk, 1]), reverse("review:round", args=[pk, 1])),
        (reverse("review:retry", args=[pk, 1]), reverse("review:round", args=[pk, 1])),
        (reverse("review:analyse", args=[pk]), reverse("review:match", args=[pk])),
        (reverse("privacy:leave"), "/mine-data/"),
        (reverse("privacy:cancel"), "/mine-data/"),
    ]:
        assert seat.client.get(form)["Location"] == page
    assert Match.objects.count() == 1


def test_the_deals_fingerprint_is_under_regnskab_and_not_on_the_table(sit):
    seat = sit(round := matches.at_the_bid())
    assert round.match.fingerprint[:12] not in seat.html
    assert round.match.fingerprint in seat.open(f"{seat.address}regnskab/").text
