"""Exchanging the hidden cards of a stored match changes nothing that a seat does or is shown."""

import json
import re
from dataclasses import is_dataclass
from itertools import chain
from typing import get_args, get_type_hints
from uuid import uuid4

import pytest
from django.db import transaction
from django.db.models import Model

from game.ai.view import Level
from game.models import Match, Pov, Round
from game.rules.cards import Hand
from game.rules.dealing import Deal
from game.rules.moves import format_moves
from game.services import store, turns
from game.services.dealing import first_round
from game.table.table import Table
from tests.ai.positions import with_hidden_cards_exchanged
from tests.support import matches

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("warm_search")]


@pytest.fixture(autouse=True)
def even_effort(monkeypatch):
    """Svær would think less when a busy machine starts its job late."""
    monkeypatch.setattr(turns, "effort_after", lambda queued_for: 0.05)


def on_both_deals(level, observe, *, persons_turn):
    """What `observe` finds at the turns of a round, as dealt and with the cards that the seat in
    turn cannot see exchanged."""
    round = first_round(Match.for_player(uuid4(), seed="hidden", level="medium", target=500))
    store.insert(round)
    played = matches.play_round(round).state
    Match.objects.update(level=level)
    found, exchanged = ([], []), 0
    for count in range(44):
        state = played.rewound(count)
        if (state.board.turn == 0) != persons_turn:
            continue
        other = with_hidden_cards_exchanged(state, round.view(state))
        exchanged += other.deal != state.deal
        for deal, results in zip((state.deal, other.deal), found, strict=True):
            with transaction.atomic():
                cards, moves = format_moves(chain(*deal)), format_moves(state.board.moves)
                Round.objects.update(deal=cards, moves=moves)
                results.append(observe(matches.reread(round)))
                transaction.set_rollback(True)
    assert exchanged >= 10
    return found


@pytest.mark.parametrize("level", Level)
def test_a_computer_makes_the_same_move(level, jobs):
    def next_move(round):
        count = len(round.state.board.moves)
        turns.advance(round, round.state, store.Change(by_player=False))
        for job, args in jobs[:1]:
            job(*args)
        jobs.clear()
        return matches.reread(round).state.board.moves[count]

    as_dealt, exchanged = on_both_deals(level, next_move, persons_turn=False)
    assert as_dealt == exchanged


@pytest.mark.parametrize("level", Level)
def test_the_person_gets_the_same_table_tip_and_download(level, jobs, sit):
    def all_that_is_shown(round):
        visitor = sit(round)
        page = visitor.html
        data = json.loads(visitor.client.get("/mine-data/hent/").getvalue())["matches"]
        visitor.post("tip")
        jobs.run()
        visitor.open(visitor.address, HX_Request="true")
        assert "tipped" in visitor.html
        return re.sub(r'value="\w{64}"', "", page + visitor.html), data

    as_dealt, exchanged = on_both_deals(level, all_that_is_shown, persons_turn=True)
    assert as_dealt == exchanged


def test_a_computer_is_told_where_the_person_sits():
    round = first_round(Match.for_player(uuid4(), seat=1, level="hard", target=500))
    assert round.view(round.state).people == {1}


def fields_within(kind):
    """Each field that a value of this type can reach, as its owner's name, its name and type."""
    for inner in get_args(kind):
        yield from fields_within(inner)
    if is_dataclass(kind):
        for name, hint in get_type_hints(kind).items():
            yield kind.__name__, name, hint
            yield from fields_within(hint)


def test_a_table_has_no_place_for_a_hidden_card(sit):
    fields = list(fields_within(Table))
    assert {(owner, name) for owner, name, hint in fields if hint in (Hand, Deal)} == {
        ("Frame", "dealt"),
        ("Board", "played"),
        ("Tip", "counted"),
    }
    assert not [hint for *_, hint in fields if isinstance(hint, type) and issubclass(hint, Model)]
    visitor = sit(matches.with_a_choice())
    context = visitor.open(visitor.address).context[0].flatten()
    assert isinstance(context["table"], Table)
    assert not [value for value in context.values() if isinstance(value, Model | Pov)]
