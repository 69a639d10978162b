import json
import re
from uuid import UUID, uuid4

from django.test import Client
from django.urls import reverse

from game.days import attempts
from game.services import play
from game.views import visitor
from tests.support.matches import medium, opening, own, player_cookie


def browser_of(player_id, address="127.0.0.1"):
    client = Client(REMOTE_ADDR=address)
    client.cookies.load(dict([player_cookie(player_id)]))
    return client


def player_of(client):
    return UUID(client.cookies[visitor.COOKIE].value.partition(":")[0])


def begun(player_id=None, day=None):
    """A stored match in which the player has bid."""
    player_id = player_id or uuid4()
    round = attempts.first_attempt(player_id, day) if day else opening(player_id)
    play.make_move(own(round), medium(round), round.match.version)
    return round


def new_code(client):
    return re.search(r'id="kode"[^>]*>([^<]+)', client.post(reverse("privacy:code")).text)[1]


def submit(client, code):
    return client.post(reverse("privacy:receive"), {"kode": code})


def join(giver, taker):
    assert submit(taker, new_code(giver)).status_code == 302


def download(client):
    return json.loads(client.get(reverse("privacy:download")).getvalue())
