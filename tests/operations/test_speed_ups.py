"""The short cuts on a swap's path give what the long way does."""

import re
from contextlib import suppress
from uuid import uuid4

import pytest
from django.db import connection
from django.test import Client
from psycopg import OperationalError

from game import days
from game.common.guarded_update import Update, update_both
from game.days import attempts
from game.models import Match, Pov, Round, queries
from game.services import tips
from game.table.parts import Voice
from game.templatetags.table_parts import GUARDS, part_markup
from tests.support import matches
from tests.support.matches import own


def stored_values(row):
    values = [getattr(row, field.attname) for field in row._meta.concrete_fields]
    return [(value, type(value)) for value in values]


@pytest.mark.django_db
def test_the_compiled_read_agrees_with_the_orm(django_assert_num_queries):
    under_way = attempts.first_attempt(uuid4(), days.today())
    tips.ask(own(under_way), 0)
    for round in (under_way, matches.play_match(matches.opening())):
        expected = Round.objects.get(pk=round.pk)
        with django_assert_num_queries(1):
            found = queries.current_round(round.match.pk)
            assert found.match.stored
        assert stored_values(found) == stored_values(expected)
        assert stored_values(found.match) == stored_values(expected.match)
    assert queries.current_round(uuid4()) is None
    assert Pov.of_player(queries.current_round(under_way.match.pk), uuid4()) is None
    assert queries.current_round(under_way.match.pk, version=99) is None


def test_a_parts_text_stays_text_even_if_it_looks_like_a_mark():
    markup = part_markup(Voice("note", f"<b>{GUARDS}", "", (), "", offers_rest=False))
    assert "&lt;b&gt;&lt;!--guards--&gt;" in markup
    assert GUARDS not in markup


def test_a_kept_part_holds_nothing_of_the_match_that_first_showed_it(db):
    for _ in range(2):
        round, client = matches.with_a_choice(), Client(enforce_csrf_checks=True)
        client.cookies.load(dict([matches.player_cookie(round.match.player_id)]))
        page = client.get("/").text
        assert set(re.findall(r"/kamp/([^/]+)/", page)) == {str(round.match.pk)}
        fields = dict(re.findall(r'type="hidden" name="(csrf\w+|version)" value="(\w+)"', page))
        assert client.post(f"/kamp/{round.match.pk}/fortryd/", fields).status_code == 302


@pytest.mark.django_db(transaction=True)
@pytest.mark.skipif(connection.vendor != "postgresql", reason="only a server can end a connection")
def test_the_compiled_read_replaces_a_connection_that_the_server_has_ended():
    round = matches.at_the_bid()
    with suppress(OperationalError), connection.connection.cursor() as cursor:
        cursor.execute("SELECT pg_terminate_backend(pg_backend_pid())")
    assert queries.current_round(round.match.pk).pk == round.pk


@pytest.mark.django_db
def test_two_updates_stand_or_fall_together():
    round = matches.at_the_bid()
    for version, stands in ((7, False), (0, True)):
        of_match = Update(Match, {"id": round.match.pk, "version": version}, {"helped": True})
        assert update_both(of_match, Update(Round, {"id": round.pk}, {"closed": True})) == stands
        assert Round.objects.values_list("closed", "match__helped").get() == (stands, stands)
