import pytest

from tests.content.conftest import editor, question
from tests.support.editing import restore_editors_group

__all__ = ["editor", "question"]


@pytest.fixture(autouse=True)
def _editors_group(db):
    restore_editors_group()
