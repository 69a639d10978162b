from datetime import timedelta
from uuid import UUID, uuid4

import pytest
from django.urls import reverse
from django.utils.html import escape

from game import days
from game.days import attempts
from game.models import DailySeed, Player, Round
from game.rules.dealing import fingerprint
from game.services import matches
from tests.fairness.records import SEED
from tests.privacy.helpers import begun, browser_of
from tests.support.matches import opening, own, play_match, play_round

pytestmark = pytest.mark.django_db


def page_of(match):
    return browser_of(match.host.player_id).get(reverse("privacy:fair"), {"kamp": match.pk}).text


def assert_sealed(match):
    page = page_of(match)
    assert match.fingerprint in page
    assert match.seed not in page
    return page


def test_a_match_with_no_row_yet_has_its_fingerprint():
    assert_sealed(opening().match)
    assert_sealed(attempts.first_attempt(uuid4(), days.today()).match)
    assert not Player.objects.exists()


def test_the_seed_is_secret_during_the_match_and_in_practice():
    round = play_round(begun())
    assert "indtil kampen er slut" in assert_sealed(round.match)
    assert_sealed(matches.start_practice(own(round)).match)


def test_a_finished_match_shows_its_seed_and_that_the_cards_agree():
    match = play_match(begun()).match
    assert f"printf %s {match.seed} |" in page_of(match)
    assert "Kortene stemmer" in page_of(match)


def test_a_stored_deal_that_the_seed_does_not_give_is_reported():
    round = play_match(begun())
    cards = round.deal.split()
    Round.objects.filter(pk=round.pk).update(deal=" ".join(cards[13:] + cards[:13]))
    assert f"Kortene i runde {round.number} er ikke dem" in page_of(round.match)


def test_a_daily_seed_is_revealed_when_its_day_is_over_and_stays_text(time_machine):
    seed, today = "<b>jul</b>  & 'grød' $(x) 🎄", days.today()
    DailySeed.objects.create(day=today, seed=seed)
    match = play_match(begun(day=today)).match
    assert "grød" not in page_of(match)
    assert "dagen er omme ved midnat" in page_of(match)
    time_machine.shift(timedelta(hours=25))
    assert f'id="froe">{escape(seed)}<' in page_of(match)
    assert "<b>jul" not in page_of(match)


def test_somebody_elses_match_and_odd_ids_show_only_the_explanation(client):
    theirs = play_match(begun()).match
    of_a_day = UUID(int=days.today().toordinal())
    for named in (theirs.pk, of_a_day, "x", "\x00", "9" * 5000):
        page = client.get(reverse("privacy:fair"), {"kamp": named}).text
        assert "Vi kan ikke finde den kamp" in page
        assert theirs.fingerprint not in page
    assert not DailySeed.objects.exists()


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ({"froe": f" {SEED} "}, fingerprint(SEED)),
        ({}, "spar konge, spar dame, spar 5, spar 2<"),
        ({"runde": "2"}, "spar konge, spar dame, spar 9, spar 5<"),
        ({"aftryk": fingerprint(SEED).upper()}, "passer</strong> til dit fingeraftryk"),
        ({"aftryk": "f457 fac5…"}, "passer</strong> til de 8 tegn"),
        ({"aftryk": "0" * 64}, "passer ikke"),
        ({"aftryk": "f4"}, "mindst de første 8"),
        ({"aftryk": "-"}, "mindst de første 8"),
        ({"froe": ""}, "Skriv eller indsæt"),
        ({"froe": "a\x00"}, "ugyldigt tegn"),
        ({"froe": "a" * 65}, "højst 64 tegn"),
        ({"runde": "0"}, "helt tal fra 1"),
        ({"runde": "9" * 5000}, "helt tal fra 1"),
    ],
)
def test_any_seed_can_be_checked(client, query, shown):
    assert shown in client.get(reverse("privacy:fair"), {"froe": SEED, **query}).text
