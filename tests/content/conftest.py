import pytest
from django.test import Client

from spades_site.content.models import Question, Version
from tests.support.editing import make_editor


@pytest.fixture
def editor(db):
    """A client that is logged in as a member of the editors' group, with no history behind it."""
    Version.objects.all().delete()  # the upgrades' own
    client = Client()
    client.force_login(make_editor(), "django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture
def question(db):
    return Question.objects.get(question="Hvad er nul?")
