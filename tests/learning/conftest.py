import numpy as np
import pytest

from tests.lab import TOPICS, add_papers, colleague, ids


@pytest.fixture
def lab(db):
    """Twelve readers, each with 35 papers of one topic and no times."""
    add_papers(each=80)
    chances = np.random.default_rng(0)
    return [
        colleague(f"{topic}-reader-{n}", ids(topic, *chances.permutation(50)[:35]))
        for topic in TOPICS
        for n in range(4)
    ]
