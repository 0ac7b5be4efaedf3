"""Finding a reader's smaller interests, which a single sum of their papers would drown."""

import numpy as np
from scipy.cluster import hierarchy
from scipy.spatial.distance import squareform

from portal.maths.arrays import Floats, Ints, Mask, unit_rows
from portal.maths.catalogue import Catalogue
from portal.maths.categories import CROSS_LISTED
from tracking.maths.activity import Evidence

# Groups whose papers are on average less alike than this, or than this share of a paper's
# likeness to its nearest, are separate interests.
SEPARATE_BELOW = 0.04
SEPARATE_SHARE = 0.2
# An interest's own papers are on average at least this alike.
LEAST_COHESION = 0.09
FEWEST_PAPERS = 2
LEAST_SHARE = 0.05
MOST_INTERESTS = 4
# Groups whose categories have a lower cosine than this are separate fields.
SEPARATE_FIELDS_BELOW = 0.1


def separate_interests(catalogue: Catalogue, liked: Evidence, alike: Floats) -> list[Mask]:
    """Masks over the liked papers: separate fields, then separate topics, weightiest first."""
    papers, weights = liked
    if len(papers) < 2 * FEWEST_PAPERS:
        return []
    interests: list[Mask] = []
    for groups in (_fields(catalogue, papers), _topics(alike)):
        for inside in sorted(groups, key=lambda inside: -weights[inside].sum()):
            is_notable = weights[inside].sum() >= LEAST_SHARE * weights.sum()
            if is_notable and not any((inside == other).all() for other in interests):
                interests.append(inside)
    return interests[:MOST_INTERESTS]


def _fields(catalogue: Catalogue, papers: Ints) -> list[Mask]:
    degrees = catalogue.categories.degrees[papers].toarray()
    # Inferred categories come from the text, which the topics cover.
    given = unit_rows(degrees * (degrees >= CROSS_LISTED))
    return _groups(given @ given.T, SEPARATE_FIELDS_BELOW)


def _topics(alike: Floats) -> list[Mask]:
    alike = np.where(np.eye(len(alike), dtype=bool), np.nan, alike)
    apart = max(SEPARATE_BELOW, SEPARATE_SHARE * np.nanmax(alike, axis=1).mean())
    return [g for g in _groups(alike, apart) if np.nanmean(alike[np.ix_(g, g)]) >= LEAST_COHESION]


def _groups(alike: Floats, apart: float) -> list[Mask]:
    """By average linkage. Neither a stray paper nor the whole is a group."""
    distances = squareform(1 - alike, checks=False).clip(min=0)
    labels = hierarchy.fcluster(hierarchy.average(distances), 1 - apart, "distance")
    groups = (labels == label for label in np.unique(labels))
    return [inside for inside in groups if FEWEST_PAPERS <= inside.sum() < len(labels)]
