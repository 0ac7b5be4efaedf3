import pytest

from tests.recommender.lab import add_papers


@pytest.fixture
def catalogue(db):
    add_papers()
