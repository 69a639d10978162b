import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Barrier
from uuid import uuid4

import pytest
from django.contrib.auth.models import Permission
from django.db import connection

from game.days import attempts, par, seeds
from game.days.forms import SeedForm
from game.models import DailySeed, Match
from game.rules.dealing import deal
from game.services.errors import Refused, Stale
from tests.stats.results import TODAY, ago, bid, deal_day, text_of

LIST = "/admin/game/dailyseed/"
SEED = "rødgrød med fløde til juleaften 🧑\u200d🎄"


@pytest.fixture
def day(db, clock):
    return DailySeed.objects.create(day=TODAY)


def change(client, day, **fields):
    return client.post(f"{LIST}{day.pk}/change/", fields, follow=True)


def seed_of(day):
    return DailySeed.objects.get(pk=day.pk).seed


def test_days_are_listed_by_date_and_found_by_a_danish_one(admin_client, day):
    tomorrow, old = (DailySeed.objects.create(day=ago(days)) for days in (-1, 295))

    def listed(**query):
        return list(admin_client.get(LIST, query).context["cl"].result_list)

    assert listed() == [tomorrow, day, old]
    assert listed(tid="kommende") == [tomorrow, day]
    assert listed(locked__exact=1) == []
    assert listed(q="4/3-2026") == [old]
    assert "ikke en gyldig dato" in admin_client.get(LIST, {"q": "jul"}).text


@pytest.mark.parametrize("typed", ["4.3.2027", "04-03-2027", " 4/3-2027 ", "2027-03-04"])
def test_a_day_is_added_with_a_random_seed(admin_client, clock, typed):
    admin_client.post(f"{LIST}add/", {"day": typed, "seed": ""})
    added = DailySeed.objects.get()
    assert (added.day.isoformat(), len(added.seed)) == ("2027-03-04", 64)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("24.12.2026", "har allerede kort"),
        ("30.2.2027", "ikke en gyldig dato"),
        ("1.1.1999", "Den første dagens kamp"),
        ("31.12.9999", "kun oprette dage frem til"),
    ],
)
def test_a_bad_day_is_explained_and_the_seed_is_kept(admin_client, day, typed, why):
    response = admin_client.post(f"{LIST}add/", {"day": typed, "seed": SEED})
    assert why in response.text
    assert SEED in response.text
    assert DailySeed.objects.count() == 1


def test_a_range_fills_in_the_missing_days_only(admin_client, day):
    fields = {"first": "24/12-2026", "last": "2.1.2027"}
    assert "9 dage er oprettet" in admin_client.post(f"{LIST}flere/", fields, follow=True).text
    assert "Intet er ændret" in admin_client.post(f"{LIST}flere/", fields, follow=True).text
    assert len(set(DailySeed.objects.values_list("seed", flat=True))) == 10
    assert seed_of(day) == day.seed


@pytest.mark.parametrize(
    ("last", "why"),
    [("23.12.2026", "ikke ligge før"), ("25.12.2027", "højst oprette 366"), ("", "Skriv en dato")],
)
def test_a_bad_range_makes_no_day(admin_client, clock, last, why):
    assert why in admin_client.post(f"{LIST}flere/", {"first": "24.12.2026", "last": last}).text
    assert not DailySeed.objects.exists()


def test_a_typed_seed_deals_the_previewed_cards_to_the_players(admin_client, day):
    par.par_of(TODAY)
    from_word = " " + SEED.replace(" ", "\u00a0") + "\r\n"
    page = change(admin_client, day, seed=from_word, _continue="1").text
    shown = re.findall(r'role="img" aria-label="([^"]+)"', page)
    dealt = [card for number in (1, 2) for hand in deal(SEED, number) for card in hand]
    assert shown[:104] == [card.danish for card in dealt]
    assert attempts.first_attempt(uuid4(), TODAY).state.deal == deal(SEED, 1)
    assert DailySeed.objects.get().par == []


def test_a_seed_stays_text_and_a_short_one_gets_a_warning(admin_client, day):
    page = change(admin_client, day, seed='"><script>x', _continue="1").text
    assert seed_of(day) == '"><script>x'
    assert "<script>x" not in page
    assert "måske kan gætte det" in page


@pytest.mark.parametrize("seed", ["a" * 65, "esc\x1b", "usyn\u200bligt", "brugt før"])
def test_a_bad_seed_is_refused(admin_client, day, seed):
    DailySeed.objects.create(day=ago(1), seed="brugt før")
    assert change(admin_client, day, seed=seed).context["adminform"].form.errors["seed"]
    assert seed_of(day) == day.seed


def test_the_reroll_button_gives_a_new_random_seed(admin_client, day):
    change(admin_client, day, _continue="Bland nye kort")
    assert len(seed_of(day)) == 64
    assert seed_of(day) != day.seed


def test_rerolling_several_days_spares_the_locked_ones(admin_client, day):
    tomorrow = DailySeed.objects.create(day=ago(-1))
    bid(deal_day(uuid4()))
    chosen = {"action": "reroll", "_selected_action": [day.pk, tomorrow.pk]}
    text = text_of(admin_client.post(LIST, chosen, follow=True))
    assert "1 dag har fået nye kort. 1 dag er låst" in text
    assert seed_of(day) == day.seed
    assert seed_of(tomorrow) != tomorrow.seed


def test_a_day_that_is_begun_while_the_form_is_open_keeps_its_cards(admin_client, day):
    assert 'name="seed"' in admin_client.get(f"{LIST}{day.pk}/change/").text
    bid(deal_day(uuid4()))
    page = change(admin_client, day, seed=SEED).text
    assert "er låst, fordi nogen er begyndt" in page
    assert 'name="seed"' not in page
    assert "Bland nye kort" not in page
    assert admin_client.post(f"{LIST}{day.pk}/delete/", {"post": "yes"}).status_code == 403
    assert seed_of(day) == day.seed


def test_a_day_that_is_begun_after_the_form_is_checked_keeps_them_too(
    admin_client, day, monkeypatch
):
    def lock_meanwhile(form):
        DailySeed.objects.update(locked=True)
        return form.cleaned_data

    monkeypatch.setattr(SeedForm, "clean", lock_meanwhile)
    assert "er låst, fordi nogen er begyndt" in change(admin_client, day, seed=SEED).text
    assert seed_of(day) == day.seed


def test_a_reroll_and_a_first_bid_at_once_never_both_win(transactional_db, clock):
    start = Barrier(2)

    def attempt(write, subject):
        start.wait()
        try:
            with suppress(Refused, Stale):
                write(subject)
                return True
        finally:
            connection.close()
        return False

    with ThreadPoolExecutor(2) as pool:
        for days_ago in range(10):
            round, day = deal_day(uuid4(), ago(days_ago)), DailySeed.objects.get(day=ago(days_ago))
            won = list(pool.map(attempt, (bid, seeds.set_seed), (round, day)))
            assert sum(won) == 1
            assert not Match.objects.filter(day=day.day).exclude(seed=seed_of(day)).exists()


def test_staff_who_may_only_look_change_nothing(client, django_user_model, day):
    viewer = django_user_model.objects.create_user("viewer", is_staff=True)
    viewer.user_permissions.add(Permission.objects.get(codename="view_dailyseed"))
    client.force_login(viewer)
    assert change(client, day, seed=SEED).status_code == 403
    assert client.post(f"{LIST}flere/", {"first": "1.1.27", "last": "2.1.27"}).status_code == 403
    client.post(LIST, {"action": "reroll", "_selected_action": [day.pk]})
    assert list(DailySeed.objects.values_list("seed", flat=True)) == [day.seed]
