"""Deletion, moving device, the download and the clean-up."""

import json
from datetime import timedelta

import pytest
from django.core import serializers
from django.core.management import call_command
from django.db.models import F

from game.friends.models import Circle, Member, SharedTable
from game.models import Match, Player, Round, TakenSeat
from game.review.models import Analysis
from game.services import players
from tests.friends.people import gather, play_match, play_round, started, until_turn_of
from tests.friends.test_circles import circle_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("jobs")]


def download(person):
    return json.loads(person.client.get("/mine-data/hent/").getvalue())


def age(days):
    for model, fields in {
        Player: ["created_at", "seen_at"],
        Match: ["created_at", "moved_at"],
        TakenSeat: ["taken_at"],
        Member: ["joined_at"],
    }.items():
        model.objects.update(**{name: F(name) - timedelta(days) for name in fields})
    call_command("clean_up", verbosity=0)


def test_a_deleted_host_is_played_by_the_computer_and_leaves_no_name(jobs, warm_search):
    anna, bo = people = started("Annabella", "Bo")
    play_round(people)
    table = bo.address
    for person in people:
        person.client.get(f"{table}gennemgang/1/")
        person.post("naeste")
    jobs.run()
    until_turn_of(anna, people)
    anna.get("/mine-data/slet/")
    assert "1 bord med venner" in anna.text
    anna.delete_data()
    stored = [*Match.objects.all(), *Round.objects.all(), *TakenSeat.objects.all()]
    assert "Annabella" not in serializers.serialize("json", [*stored, *Analysis.objects.all()])
    assert Analysis.objects.get().seat.name == "Bo"
    bo.look()
    assert (bo.names[2], bo.phase != "wait") == ("Aksel", True)
    play_match([bo])
    bo.get(f"{table}gennemgang/1/bud/")
    assert "Aksel bød" in bo.text
    assert bo.html.count("Hvorfor?") == 2  # a person made that bid, and we do not know why
    bo.delete_data()
    assert [model.objects.count() for model in (Match, Player, SharedTable)] == [0, 0, 0]


def test_svaer_is_asked_at_once_for_a_deleted_players_turn(
    jobs, django_capture_on_commit_callbacks
):
    anna, bo, *_ = people = started("Anna", "Bo", "Carl", "Dina", level="hard")
    until_turn_of(anna, people)
    with django_capture_on_commit_callbacks(execute=True):
        anna.delete_data()
    match = bo.round.match
    assert [args for _, args in jobs] == [(str(match.pk), match.version)]


def test_a_deleted_host_or_founder_passes_the_role_on():
    link, (anna, bo, _) = gather("Anna", "Bo", "Carl")
    anna.delete_data()
    bo.submit(f"{link}start/")
    assert bo.names == ["Du", "Freja", "Aksel", "Carl"]
    address, _, (founder, second) = circle_of("Dina", "Emil")
    founder.delete_data()
    assert second.submit(f"{address}nyt-link/").status_code == 200
    assert "Dina" not in second.text
    second.delete_data()
    assert not Circle.objects.exists()


def test_a_seat_and_a_circle_follow_a_move_to_another_device():
    anna, bo = people = started("Anna", "Bo")
    _, link, (phone,) = circle_of("Carl")
    anna.client.post(link, {"name": "Anna"})
    _, _, (laptop,) = circle_of("Dina")
    players.merge(anna.id, laptop.id)
    laptop.get(bo.address)
    assert laptop.names[2] == "Bo"
    bo.post("hilsen", phrase="hej")
    assert anna.look().status_code == 200  # the old device's open table
    play_round([laptop, people[1]])
    assert Member.objects.filter(player=laptop.id).count() == 2
    assert Member.objects.filter(player=phone.id).count() == 1


@pytest.mark.parametrize("first_stays", [True, False])
def test_of_two_merged_players_at_one_table_the_first_keeps_the_seat(first_stays):
    anna, twin, carl = people = started("Anna", "Anna", "Carl")
    play_round(people)
    staying = players.merge(*((twin.id, anna.id) if first_stays else (anna.id, twin.id)))
    assert carl.round.match.people == {staying: 0, carl.id: 1}
    twin.get(carl.address)
    assert twin.names[1] == "Carl"
    twin.id = staying
    for person in (twin, carl):
        person.look()
        person.post("naeste")
    assert twin.names[2] == "Mille"
    play_match([twin, carl])
    twin.get("/statistik/")
    assert "Med venner: 1 kamp og" in twin.text
    twin.delete_data()
    assert list(TakenSeat.objects.values_list("name", flat=True)) == ["Carl"]


def test_two_merged_players_hold_one_seat_before_start_and_one_place_in_a_circle():
    _, (anna, twin) = gather("Anna", "Tvilling")
    anna.submit("/venner/ny-kreds/", circle="Klubben", name="Anna")
    twin.submit(anna.link, name="Tvilling")
    players.merge(anna.id, twin.id)
    for model in (TakenSeat, Member):
        assert list(model.objects.values_list("name", "player")) == [("Anna", twin.id)]


def test_the_download_has_ones_own_part_and_no_link_or_hidden_card():
    link, (anna, bo) = gather('"Åse" 🎉', "Bo")
    anna.client.post("/venner/ny-kreds/", {"circle": "Klubben", "name": "Åse"})
    data = download(anna)
    (waiting,) = data["shared_matches"]
    assert (waiting["own_seat"]["name"], waiting["open_round"]) == ('"Åse" 🎉', None)
    assert [each["circle_name"] for each in data["circles"]] == ["Klubben"]
    anna.submit(f"{link}start/")
    bo.get(link)
    play_round([anna, bo])
    bo.post("naeste")
    (match,) = download(bo)["shared_matches"]
    assert (len(match["rounds"]), match["seat"], match["seed"]) == (1, 2, None)
    assert match["open_round"]["hand"] == [card.code for card in bo.round.state.deal[2]]
    assert link.split("/")[3] not in json.dumps(download(anna))
    assert str(anna.id) not in json.dumps(download(bo))
    bo.post("forlad", confirmed=1)
    (match,) = download(bo)["shared_matches"]
    assert (len(match["rounds"]), match["open_round"]) == (1, None)


def test_the_clean_up_keeps_a_match_for_as_long_as_one_of_its_people():
    gather("Dina")
    circle_of("Emil")
    anna, bo = people = started("Anna", "Bo")
    play_match(people)
    age(29)
    assert Match.objects.count() == 2
    age(2)
    assert (Match.objects.count(), Circle.objects.count()) == (1, 1)
    age(60)
    assert (Circle.objects.count(), TakenSeat.objects.count()) == (0, 2)
    age(600)
    table = bo.address
    bo.get("/")
    bo.post("traek", bid=3)
    age(60)
    assert not Player.objects.filter(pk=anna.id).exists()
    assert bo.get(f"{table}gennemgang/").status_code == 200
    age(730)
    assert (Match.objects.count(), Player.objects.count()) == (0, 0)
