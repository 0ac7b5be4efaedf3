"""Measures of a ranked list against the papers that a reader went on to read."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from portal.maths.arrays import Floats

DEPTH = 20
DISCOUNTS: Floats = 1 / np.log2(np.arange(DEPTH) + 2)


def recall(papers: Sequence[int], wanted: Collection[int]) -> float:
    """The share of the wanted papers, of which there must be some, among the first DEPTH."""
    return sum(paper in wanted for paper in papers[:DEPTH]) / len(wanted)


def ndcg(papers: Sequence[int], gains: Mapping[int, float]) -> float:
    """Σ gain / log2(position + 1) over the first DEPTH, as a share of the best possible.

    Gains may be negative, for papers rated bad, and then so may the result.
    """
    return _dcg([gains.get(paper, 0) for paper in papers[:DEPTH]]) / ideal_dcg(gains)


def ideal_dcg(gains: Mapping[int, float]) -> float:
    """1 where nothing has a positive gain, so that showing a bad paper still costs."""
    return _dcg(sorted((g for g in gains.values() if g > 0), reverse=True)[:DEPTH]) or 1


def _dcg(gains: Sequence[float]) -> float:
    return float(DISCOUNTS[: len(gains)] @ gains)
