"""The table's parts are kept between visitors, and so hold nothing of anybody's."""

import re

from django.template import Context
from django.test import Client

from game.table.parts import Message
from game.templatetags.table_parts import draw
from tests.support import matches


def test_a_parts_text_stays_text():
    markup = draw(Context(), [Message("note", "<b>{{ guards }}", "", (), "")])
    assert "&lt;b&gt;{{ guards }}" in markup


def test_a_kept_part_holds_nothing_of_the_match_that_first_showed_it(db):
    for _ in range(2):
        round, client = matches.with_a_choice(), Client(enforce_csrf_checks=True)
        client.cookies.load(dict([matches.player_cookie(round.match.host.player_id)]))
        page = client.get("/").text
        assert set(re.findall(r"/kamp/([^/]+)/", page)) == {str(round.match.pk)}
        fields = dict(re.findall(r'type="hidden" name="(csrf\w+|version)" value="(\w+)"', page))
        assert client.post(f"/kamp/{round.match.pk}/fortryd/", fields).status_code == 302
