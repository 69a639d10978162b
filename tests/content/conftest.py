import pytest
from django.test import Client

from spades_site.content.models import Question
from tests.content.editing import make_editor, run_data_migrations


@pytest.fixture
def texts(db):
    run_data_migrations()


@pytest.fixture
def editor(texts):
    """A client that is logged in as a member of the editors' group."""
    client = Client()
    client.force_login(make_editor(), "django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture
def question(texts):
    return Question.objects.get(question="Hvad er nul?")
