import re
from html import unescape

import pytest
from django.test import Client

from game.models import Round
from harness.frames import frames_in
from tests.support import matches


class Seat:
    """A visitor's side of the table, over HTTP: it knows the last answer's first frame."""

    def __init__(self, round=None, *, all_frames=False):
        self.client, self.all_frames = Client(), all_frames
        if round:
            name, value = matches.player_cookie(round.match.host.player_id)
            self.client.cookies[name] = value
        self.open(round.match.get_absolute_url() if round else "/")

    def open(self, address, query=None, **headers):
        return self._read(self.client.get(address, query, headers=headers))

    def post(self, action, **data):
        data = {"version": self.version, **data}
        address = f"{self.address}{action}/"
        return self._read(self.client.post(address, data, headers={"HX-Request": "true"}))

    def poll(self):
        return self.open(
            self.address, {"vist": self.find(r'data-shown="(\d+)"')}, HX_Request="true"
        )

    def wait(self):
        while self.phase == "wait":
            assert self.poll().status_code == 200

    def move(self):
        """Bids 3, or plays the first legal card."""
        if self.phase == "bid":
            return self.post("traek", bid=3)
        return self.post("traek", card=self.find(r'value="(\w\w)" class="at-\d+ lit'))

    def find(self, pattern):
        return unescape(re.search(pattern, self.html)[1])

    @property
    def phase(self):
        return self.find(r'data-phase="([^"]+)"')

    @property
    def address(self):
        return self.find(r'data-address="([^"]+)"')

    @property
    def version(self):
        return self.find(r'name="version" value="(\d+)"')

    @property
    def message(self):
        return re.sub("<.*?>", "", self.find(r'id="message"[^>]*>(.*?)</p>')).strip()

    @property
    def round(self):
        return Round.objects.filter(match=self.address.split("/")[2]).latest("number")

    def _read(self, response):
        if b'id="table"' in response.content:
            self.html = response.text if self.all_frames else frames_in(response.text)[0]
        return response


@pytest.fixture
def sit(db):
    return Seat
