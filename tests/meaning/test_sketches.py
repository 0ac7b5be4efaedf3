import numpy as np

from portal.maths import meaning_index
from portal.maths.arrays import best
from portal.maths.meaning_index import MeaningIndex


def test_sketches_find_the_neighbours_that_a_scan_does(monkeypatch):
    chance = np.random.default_rng(0)
    topics = chance.normal(size=(150, 100))
    raw = topics[np.arange(3000) % 150] + 0.7 * chance.normal(size=(3000, 100))
    index = MeaningIndex.of(raw.astype(np.float32), np.ones(3000, bool))
    [query] = index.vectors(np.array([7]))
    scanned = index.similarities(query)
    monkeypatch.setattr(meaning_index, "MOST_SCANNED", 0)
    monkeypatch.setattr(meaning_index, "SHORTLIST", 150)
    sketched = index.similarities(query)
    assert best(sketched, 10).tolist() == best(scanned, 10).tolist()
    assert not np.allclose(sketched, scanned)
