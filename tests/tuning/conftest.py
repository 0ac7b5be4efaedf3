import pytest

from recommender.lists.refreshing import rebuild_readers
from tests.lab import TOPICS, add_papers, colleague, ids


@pytest.fixture
def lab(db):
    """Four readers of each of three topics, each with eight papers."""
    add_papers()
    readers = [
        colleague(f"{topic}-reader-{n}", ids(topic, *range(3 * n, 3 * n + 8)))
        for topic in TOPICS
        for n in range(4)
    ]
    rebuild_readers()
    return readers
