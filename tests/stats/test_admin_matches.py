import re

import pytest
from django.contrib.auth.models import Permission

from game.models import Match, Round
from tests.stats.results import add_result, bid, text_of
from tests.support.matches import opening, play_round

LIST = "/admin/game/match/"


@pytest.mark.parametrize(
    "term", ["{0}", " {0.hex} ", "{0.hex:.8}", "http://testserver/kamp/{0}/", "spades-{0}.json"]
)
def test_a_match_is_found_by_its_id(admin_client, term):
    wanted, _ = add_result(), add_result()
    found = admin_client.get(LIST, {"q": term.format(wanted.id).upper()}).context["cl"].result_list
    assert list(found) == [wanted]


@pytest.mark.parametrize("term", ["æøå", "%", "f" * 31 + "g", "'; --"])
def test_other_text_finds_nothing(admin_client, term):
    add_result()
    assert admin_client.get(LIST, {"q": term}).context["cl"].result_count == 0


def test_the_list_is_filtered(admin_client):
    lost, _ = add_result(margin=-10), add_result()
    assert list(admin_client.get(LIST, {"status__exact": "lost"}).context["cl"].result_list) == [
        lost
    ]


@pytest.mark.parametrize("model", ["match", "dailyseed"])
@pytest.mark.parametrize(
    "rest",
    [
        *("?q=%00", "?level__exact=%00", "?day__year=99999999999", "?seed__regex=(", "?o=99"),
        *("?locked__exact=x", "?tid=x", "?p=" + "9" * 30, "x/change/", "9" * 30 + "/change/"),
    ],
)
def test_an_odd_address_is_no_error(admin_client, model, rest):
    assert admin_client.get(f"/admin/game/{model}/{rest}", follow=True).status_code in (200, 400)


def test_a_match_shows_its_moves_and_marks_stand_ins(admin_client):
    round = play_round(opening())
    Round.objects.update(stand_ins="5")
    response = admin_client.get(f"{LIST}{round.match.pk}/change/")
    cards = re.findall(r'role="img" aria-label="([^"]+)"', response.text)
    assert cards[52:] == [card.danish for card in round.state.board.played]
    assert round.moves in response.text
    assert re.search(r"1\. stik til \w+ (\w+ ){1,2}vikar", text_of(response))


def test_a_round_in_progress_is_shown(admin_client):
    round = bid(opening())
    assert "ikke spillet færdig" in admin_client.get(f"{LIST}{round.match.pk}/change/").text


def test_not_even_a_superuser_can_add_change_or_delete_a_match(admin_client):
    match = add_result()
    for action in ("add/", f"{match.pk}/change/", f"{match.pk}/delete/"):
        assert admin_client.post(LIST + action, {"status": "lost", "post": "y"}).status_code == 403
    assert Match.objects.get().status == "won"


def test_the_right_to_manage_days_gives_no_sight_of_matches(client, django_user_model):
    editor = django_user_model.objects.create_user("editor", is_staff=True)
    editor.user_permissions.set(Permission.objects.filter(codename__endswith="_dailyseed"))
    client.force_login(editor)
    assert client.get("/admin/game/dailyseed/").status_code == 200
    assert client.get(LIST).status_code == 403
