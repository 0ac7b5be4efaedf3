import numpy as np
import pytest

from portal.index.catalogue import current_catalogue
from recommender.maths.audience import BEST_SUITED, Audience
from recommender.maths.co_reading import CoReading


@pytest.mark.usefixtures("catalogue")
def test_kept_appeal_leaves_out_whichever_reader_asks():
    catalogue, chance = current_catalogue(), np.random.default_rng(0)
    papers = np.flatnonzero(catalogue.exists)
    shelves = {reader: chance.choice(papers, 3, replace=False) for reader in range(25)}
    audience = Audience(Audience.fit(shelves, catalogue, CoReading({})))
    cosines = np.zeros((len(papers), len(shelves)))
    for reader, shelf in shelves.items():
        query = catalogue.words.query(shelf, np.ones(3))
        cosines[:, reader] = catalogue.words.similarities(query)[papers] / np.linalg.norm(
            query.weights
        )
    for reader in (3, 7, 99):
        others = cosines[:, np.arange(len(shelves)) != reader]
        expected = np.sort(others)[:, -BEST_SUITED:].mean(axis=1)
        found = audience.appeal_in_words(catalogue.words, papers, reader)
        assert found == pytest.approx(expected, abs=1e-4)
