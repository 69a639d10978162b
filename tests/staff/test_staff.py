from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.auth.models import Group, User
from django.core.management import call_command
from django.db.models import F
from django.test import Client

from spades_site.content.models import Question, Version
from spades_site.staff.admin import EDITORS
from tests.support.editing import PASSWORD, admin_url, edit, make_editor

pytestmark = pytest.mark.django_db


def log_in(name, password, **extra):
    data = {"username": name, "password": password, "next": "/admin/"}
    return Client().post("/admin/login/", data, **extra)


def test_an_editor_manages_texts_and_days_and_nothing_else(editor):
    apps = editor.get("/admin/").context["app_list"]
    listed = {model["object_name"] for app in apps for model in app["models"]}
    assert listed == {"Section", "Question", "RelatedGame", "DailySeed"}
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
