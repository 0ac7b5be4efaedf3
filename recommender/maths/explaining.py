"""Finding which of a reader's own papers explains a recommendation."""

from collections.abc import Collection

import numpy as np

from recommender.maths.likeness import likeness
from recommender.maths.taste import CHANCE_LIKENESS, Taste


def most_alike(taste: Taste, papers: Collection[int]) -> dict[int, int]:
    seeds = taste.seeds.papers
    if not len(seeds) or not papers:
        return {}
    alike = likeness(taste.catalogue, np.array(list(papers)), seeds).overall
    return {
        paper: int(seeds[row.argmax()])
        for paper, row in zip(papers, alike, strict=True)
        if row.max() >= CHANCE_LIKENESS
    }
