from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.auth.models import Group, Permission, User
from django.core.management import call_command
from django.db import OperationalError, connection
from django.db.models import F
from django.test import Client

from spades_site.content.models import Question, Version
from spades_site.staff.admin import EDITORS
from tests.support.editing import PASSWORD, admin_url, edit, errors, make_editor

pytestmark = pytest.mark.django_db


def log_in(name, password, **extra):
    data = {"username": name, "password": password, "next": "/admin/"}
    return Client().post("/admin/login/", data, **extra)


def test_an_editor_manages_texts_and_days_and_nothing_else(editor):
    apps = editor.get("/admin/").context["app_list"]
    listed = {model["object_name"] for app in apps for model in app["models"]}
    assert listed == {"Section", "Question", "RelatedGame", "DailySeed", "PuzzleDay"}
    assert editor.get("/admin/game/dailyseed/add/").status_code == 200
    for path in ("auth/user", "auth/group", "game/match", "operations/overview"):
        response = editor.get(f"/admin/{path}/")
        assert response.status_code == 403
        assert "Her har du ikke adgang" in response.text


def test_staff_outside_the_group_reach_no_text(editor, question):
    edit(editor, question, answer="Andet")
    Group.objects.get(name=EDITORS).user_set.clear()
    for page in (["deleted"], ["history", question.pk], ["restore", Version.objects.first().pk]):
        assert editor.get(admin_url(Question, *page)).status_code == 403
    assert editor.post(admin_url(Question, "preview")).status_code == 403


def test_there_is_no_user_until_the_command_makes_one(monkeypatch):
    assert not User.objects.exists()
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    call_command("createsuperuser", "--noinput", username="chef", email="", verbosity=0)
    assert log_in("chef", PASSWORD).status_code == 302


def test_the_new_user_form_makes_an_editor_with_a_decent_password(admin_user, client):
    client.force_login(admin_user, "django.contrib.auth.backends.ModelBackend")
    initial = client.get("/admin/auth/user/add/").context["adminform"].form.initial
    data = {"username": "ny", "is_staff": initial["is_staff"], "groups": initial["groups"][0].pk}
    for password, status in (("12345678", 200), (PASSWORD, 302)):
        typed = {"password1": password, "password2": password}
        assert client.post("/admin/auth/user/add/", data | typed).status_code == status
    assert User.objects.get(username="ny", is_staff=True).has_perm("content.change_question")
    assert log_in("ny", PASSWORD).status_code == 302


def test_permissions_have_danish_names(admin_user, client):
    client.force_login(admin_user, "django.contrib.auth.backends.ModelBackend")
    for path in ("/admin/auth/group/add/", f"/admin/auth/user/{admin_user.pk}/change/"):
        page = client.get(path).text
        assert "Må se kampe" in page
        assert "Can " not in page


def test_five_wrong_passwords_lock_that_name_for_a_quarter_of_an_hour():
    make_editor("rikke")
    make_editor("bo")
    tries = [log_in("rikke", "forkert", REMOTE_ADDR=f"127.0.0.{n}") for n in range(1, 6)]
    assert [response.status_code for response in tries] == [200, 200, 200, 200, 429]
    locked = log_in(" rikke ", PASSWORD, headers={"user-agent": "en anden"})
    assert locked.status_code == 429
    assert "Vent 15 minutter" in locked.text
    assert log_in("bo", PASSWORD).status_code == 302
    assert {attempt.ip_address for attempt in AccessAttempt.objects.all()} == {None}
    assert "forkert" not in AccessAttempt.objects.get().post_data
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=16))
    assert log_in("rikke", PASSWORD).status_code == 302


def test_the_operator_can_lift_a_lock():
    make_editor("rikke")
    for _ in range(5):
        log_in("rikke", "forkert")
    call_command("axes_reset_username", "rikke")
    assert log_in("rikke", PASSWORD).status_code == 302


@pytest.mark.parametrize(
    "name", ["a\0b", "x" * 5000, "", "🂡"], ids=["nul", "long", "none", "emoji"]
)
def test_an_odd_user_name_is_just_a_failed_login(name):
    assert log_in(name, "forkert").status_code == 200


def test_the_lock_holds_in_a_database_with_twin_rows():
    make_editor("rikke")
    for _ in range(3):
        AccessAttempt.objects.create(username="rikke", user_agent="x", failures_since_start=1)
    tries = [log_in("rikke", word, headers={"user-agent": "x"}) for word in ("a", "b", PASSWORD)]
    assert [response.status_code for response in tries] == [200, 429, 429]


def test_a_stale_account_form_does_not_undo_a_colleagues_change(admin_user, client):
    client.force_login(admin_user, "django.contrib.auth.backends.ModelBackend")
    group = Group.objects.create(name="Korrektur")
    address = f"/admin/auth/group/{group.pk}/change/"
    opened = client.get(address)
    assert "maxlength" not in opened.text
    group.permissions.add(Permission.objects.get(codename="view_match"))
    form = {"name": "Læsere", "seen": opened.context["adminform"].form["seen"].value()}
    assert "mens du havde den åben: »Rettigheder«" in errors(client.post(address, form))
    assert group.permissions.count() == 1


SAVE = {"question": "Mit <b>ord</b>?", "answer": "Ja.", "position": 1, "_save": "Gem"}


def offers_the_text(response, status):
    return response.status_code == status and "Mit &lt;b&gt;ord&lt;/b&gt;?" in response.text


def test_a_form_is_kept_through_an_outage_and_a_limit(editor, settings):
    def refuse(*_):
        raise OperationalError("connection refused")

    with connection.execute_wrapper(refuse):
        down = editor.post(admin_url(Question, "add"), SAVE)
    assert offers_the_text(down, 503)
    assert "Refresh" not in down
    settings.RATE_LIMITS = {"writes": (0, 0)}
    assert offers_the_text(editor.post(admin_url(Question, "add"), SAVE), 429)
    assert editor.post(admin_url(Question, "preview"), {"answer": "x"}).status_code == 200


@pytest.mark.parametrize(("origin", "kept"), [("testserver", True), ("elsewhere.example", False)])
def test_only_our_own_outdated_form_is_offered_again(origin, kept):
    client = Client(enforce_csrf_checks=True, headers={"Origin": f"http://{origin}"})
    assert offers_the_text(client.post(admin_url(Question, "add"), SAVE), 403) == kept


def test_a_form_outlasts_a_lockout_and_no_password_travels_with_it(client):
    sent = client.post(admin_url(Question, "add"), SAVE | {"password1": "hemmelig"})
    login = {"username": "rikke", "password": "forkert", "unsaved": sent.context["unsaved"]}
    *_, locked = (client.post("/admin/login/", login) for _ in range(5))
    assert offers_the_text(locked, 429)
    assert "hemmelig" not in locked.text
    assert login["unsaved"][:40] not in AccessAttempt.objects.get().post_data
