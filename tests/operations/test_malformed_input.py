"""No route answers 500, whatever it is sent, and none takes a write without a CSRF token."""

from urllib.parse import quote, urlencode

import pytest
from django.contrib.auth.models import User
from django.db import OperationalError, transaction
from django.test import Client
from django.urls import get_resolver, resolve
from hypothesis import given, settings
from hypothesis import strategies as st

from game import days
from game.friends.services import circles, tables
from game.services import play
from tests.support import matches
from tests.support.matches import own
from tests.support.routes import routes

pytestmark = [pytest.mark.django_db, pytest.mark.thorough]

ODD = [
    *["", " ", "\0", "a\0b", "\r\nX: y", "%", "%00", "../", "//", "'\"<b>", "{{ x }}", "x" * 3000],
    *["0", "-1", "1", "3", "14", "1.5", "1e999", "nan", str(2**31), str(2**63), "9" * 5000],
    *["٣", "²", "Ⅷ", "æøå", "İß", "\u202e", "\U0001f0a1", "\ufeff", "\udc80"],
    *[
        "SA",
        "hard",
        "dark",
        "on",
        "0000-00-00",
        "0001-01-01",
        "9999-12-31",
        "2026-02-30",
        "2026-13",
    ],
]
HEADERS = ["Referer", "Origin", "Accept-Encoding", "If-None-Match", "X-Forwarded-For", "Host"]
HEADERS += ["HX-Current-URL", "HX-Target", "Triggering-Event", "User-Agent"]
# Whatever a form sends or a view reads by name, and the admin's own parameters.
FIELDS = """
    _continue _save bekraeft bid bud card circle confirmed counting csrfmiddlewaretoken dato fast
    fjern four_colours fra froe kamp kode letter_keys level lone_cards name next nil nyt o opgave
    ord p papirkurv password phrase q seat seed seen set short side sidste sound status step
    target theme til unsaved url username version vist was who
""".split()  # noqa: SIM905
values = st.sampled_from(ODD) | st.text(max_size=12)
forms = st.one_of(
    st.dictionaries(st.sampled_from(FIELDS), values, max_size=4),
    values.map(lambda value: dict.fromkeys(FIELDS, value[:100])),
)


def raw(text):
    return text.encode(errors="surrogateescape")


@pytest.fixture
def visitor(jobs):
    """A browser in the second round of its match, and true values for a route's parameters."""
    first = matches.play_round(matches.opening(target=500))
    match = play.next_round(own(first), first.match.version).match
    true = {"match_id": match.pk, "number": 1, "step": 2, "object_id": 1, "slug": "strategi"}
    true |= {"text": days.today(), "day": days.today(), "version": match.version}
    circle = circles.found(match.host.player_id, "Klubben", "Anna")
    true |= {"circle_id": circle.pk, "member_id": circle.members.get().pk}
    true |= {
        "invitation": tables.open_table(match.host.player_id, "Anna", "medium", 300).invitation
    }
    return dict([matches.player_cookie(match.host.player_id)]), true


def browser_for(route, cookies, **options):
    client = Client(**options)
    client.cookies.load(cookies)
    if route.name.startswith("admin:"):
        staff = {"is_staff": True, "is_superuser": True}
        user, _ = User.objects.get_or_create(username="chef", defaults=staff)
        client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client


@pytest.mark.parametrize("route", routes(), ids=lambda route: route.pattern or "/")
def test_malformed_input_is_never_a_server_error(route, visitor):
    cookies, true = visitor

    @settings(max_examples=8 if route.name.startswith("admin:") else 40)
    @given(st.data(), st.sampled_from(["GET", "POST", "GET", "POST", "HEAD", "PUT"]), forms)
    def send(data, method, form):
        def parameter(name):
            honest = name.endswith(("match_id", "circle_id")) or (
                name in true and data.draw(st.booleans())
            )
            return quote(str(true[name]) if honest else raw(data.draw(values)))

        if data.draw(st.booleans()):
            form = {**form, "version": str(true["version"])}
        fields = urlencode({name: raw(value) for name, value in form.items()})
        odd_headers = data.draw(st.dictionaries(st.sampled_from(HEADERS), values, max_size=1))
        headers = {name: raw(value).decode("latin-1") for name, value in odd_headers.items()}
        if data.draw(st.booleans()):
            headers["HX-Request"] = "true"
        with transaction.atomic():
            answer = browser_for(route, cookies).generic(
                method,
                f"{route.path(parameter)}?{fields}",
                fields,
                "application/x-www-form-urlencoded",
                headers=headers,
            )
            answer.getvalue()  # a streamed body is made only when it is read
            transaction.set_rollback(True)
        assert answer.status_code < 500

    send()


@pytest.mark.parametrize("path", ["/", "/statistik/", "/mine-data/", "/admin/"])
def test_malformed_cookies_are_never_a_server_error(path):
    names = ["spades_spiller", "spades_valg", "csrftoken", "sessionid", "messages"]
    for value in ODD:
        cookie = "; ".join(f"{name}={raw(value).decode('latin-1')}" for name in names)
        assert Client().get(path, HTTP_COOKIE=cookie).status_code in (200, 302)


@pytest.mark.parametrize("charset", ["iso-8859-1", "utf-16", "windows-1252"])
@pytest.mark.parametrize("kind", ["application/x-www-form-urlencoded", "multipart/form-data"])
@pytest.mark.parametrize("path", ["/flyt/", "/admin/login/", "/findes-ikke/"])
def test_another_charset_gets_the_danish_400_and_one_line(charset, kind, path, caplog):
    client = Client(enforce_csrf_checks=True)
    client.get("/flyt/")
    answer = client.generic("POST", f"{path}?a=%E6", "kode=%E6", f"{kind}; charset={charset}")
    assert (answer.status_code, "Det forstod vi ikke" in answer.text) == (400, True)
    assert [(record.name.partition(".")[0], record.exc_info) for record in caplog.records] == [
        ("spades_site", None)
    ]


@pytest.mark.parametrize("status", [400, 403, 404, 500])
def test_an_error_page_never_raises_on_a_form_that_cannot_be_read(rf, status):
    request = rf.generic("POST", "/admin/", "x", "multipart/form-data; boundary=")
    request.COOKIES["csrftoken"], request.resolver_match = "x" * 32, resolve("/admin/")
    try:
        raise OperationalError("so that the last of them looks for an editor's text")
    except OperationalError as error:
        cause = {} if status == 500 else {"exception": error}
        answer = get_resolver().resolve_error_handler(status)(request, **cause)
    assert (answer.status_code, '<html lang="da"' in answer.text) == (status, True)


@pytest.mark.parametrize("key", ["", "a\0b", "²", str(10**30)])
def test_a_malformed_selection_in_the_admin_is_never_a_server_error(key):
    for route in routes():
        if route.name.endswith("_changelist"):
            form = {"action": "delete_selected", "index": 0, "_selected_action": key}
            assert browser_for(route, {}).post(route.path(str), form).status_code < 500


def test_no_route_takes_a_write_without_a_csrf_token(visitor):
    cookies, true = visitor
    for route in routes():
        client = browser_for(route, cookies, enforce_csrf_checks=True)
        path = route.path(lambda name: str(true.get(name, "auth" if name == "app_label" else 1)))
        assert client.post(path).status_code == 403, route
