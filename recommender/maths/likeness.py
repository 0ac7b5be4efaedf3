"""Finding which of a reader's own papers explains a recommendation."""

from collections.abc import Collection

import numpy as np

from recommender.maths.taste import Taste

# Below this cosine, two papers have only commonplace words in common.
LEAST_LIKENESS = 0.04


def most_alike(taste: Taste, papers: Collection[int]) -> dict[int, int]:
    seeds = taste.seeds.papers
    if not len(seeds) or not papers:
        return {}
    cosines = taste.catalogue.words.between(np.array(list(papers)), seeds)
    return {
        paper: int(seeds[row.argmax()])
        for paper, row in zip(papers, cosines, strict=True)
        if row.max() >= LEAST_LIKENESS
    }
