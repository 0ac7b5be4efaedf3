import pytest

from tests.lab import add_papers


@pytest.fixture
def catalogue(db):
    add_papers()
