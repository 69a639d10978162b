"""The short cuts on a swap's path give what the long way does."""

from uuid import uuid4

import pytest
from django.template import Context, Template

from game import days
from game.days import attempts
from game.models import Pov, Round, queries
from game.services import tips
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


def test_a_memo_sees_only_its_own_values_and_escapes_them():
    page = Template("{% load memo %}{% memo names %}{{ names|join:'+' }}{{ secret }}{% endmemo %}")
    shown = [
        page.render(Context({"names": names, "secret": "SA"})) for names in (["<"], ["a", "b"])
    ]
    assert shown == ["&lt;", "a+b"]
