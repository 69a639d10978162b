import pytest


@pytest.fixture(autouse=True)
def _no_background_work(jobs):
    """No job may outlive its test's database."""
