import re
from html import unescape
from uuid import uuid4

import pytest
from django.apps import apps
from django.test import Client

from tests.support.matches import player_cookie


class Learner:
    """A visitor over HTTP, who knows what the last table showed."""

    def __init__(self, player_id=None, *, script=True):
        self.id, self.script = player_id or uuid4(), script
        self.client = Client()
        name, value = player_cookie(self.id)
        self.client.cookies[name] = value

    def open(self, address):
        return self._read(self.client.get(address, follow=True))

    def post(self, action, **form):
        form = {"version": self.version, **form}
        headers = {"HX-Request": "true"} if self.script else {}
        address = f"{self.address}{action}/"
        return self._read(self.client.post(address, form, headers=headers, follow=True))

    def play(self, move):
        return self.post("traek", **{"bid" if isinstance(move, int) else "card": str(move)})

    def catch_up(self):
        """To the last frame, as the script or the page's own refresh would."""
        while refresh := re.search(r'http-equiv="refresh" content="\d+;url=(.*?)"', self.html):
            self.open(refresh[1])
        self.open(self.address)

    def find(self, pattern):
        return unescape(re.search(pattern, self.html)[1])

    phase = property(lambda self: self.find(r'data-phase="([^"]+)"'))
    address = property(lambda self: self.find(r'data-address="([^"]+)"'))
    version = property(lambda self: self.find(r'name="version" value="(\d+)"'))
    message = property(lambda self: self.find(r'id="message"[^>]*>(.*?)</p>').strip())

    @property
    def text(self):
        return " ".join(unescape(re.sub("<[^>]*>", " ", self.html)).split())

    def _read(self, response):
        self.html = response.content.decode()
        return response


@pytest.fixture
def visit(db, clock):
    clock("2027-01-10 12:00")

    def open_as(address, *args, **kwargs):
        learner = Learner(*args, **kwargs)
        learner.open(address)
        return learner

    return open_as


def all_rows():
    return {model._meta.label: model.objects.count() for model in apps.get_models()}


def cards_in(html):
    """Every card that is drawn, by its Danish name."""
    return set(re.findall(r'role="img" aria-label="((?:spar|hjerter|ruder|klør) \w+)"', html))
