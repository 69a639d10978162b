"""The table's parts are kept between visitors, and so hold nothing of anybody's."""

import re

from django.test import Client

from game.models import Pov
from game.views.rendering import show
from tests.support import matches


def test_a_parts_text_stays_text(db, rf):
    pov = Pov.of_host(matches.with_a_choice())
    markup = show(rf.get("/", HTTP_HX_REQUEST="true"), pov, note='"<b>{{ guards }}').text
    assert markup.count("&#34;&lt;b&gt;{{ guards }}") == 2  # the message, and the live region's


def test_a_kept_part_holds_nothing_of_the_match_that_first_showed_it(db):
    for _ in range(2):
        round, client = matches.with_a_choice(), Client(enforce_csrf_checks=True)
        client.cookies.load(dict([matches.player_cookie(round.match.host.player_id)]))
        page = client.get("/").text
        assert set(re.findall(r"/kamp/([^/]+)/", page)) == {str(round.match.pk)}
        fields = dict(re.findall(r'type="hidden" name="(csrf\w+|version)" value="(\w+)"', page))
        assert client.post(f"/kamp/{round.match.pk}/fortryd/", fields).status_code == 302
