"""Finding a reader's smaller interests, which a single sum of their papers would drown."""

import numpy as np
from scipy.cluster import hierarchy
from scipy.spatial.distance import squareform

from portal.maths.arrays import Mask
from portal.maths.catalogue import Catalogue
from recommender.maths.likeness import likeness
from tracking.maths.activity import Evidence

# Groups whose papers are on average less alike than this, or than this share of a paper's
# likeness to its nearest, are separate interests.
SEPARATE_BELOW = 0.04
SEPARATE_SHARE = 0.2
# An interest's own papers are on average at least this alike.
LEAST_COHESION = 0.09
FEWEST_PAPERS = 2
LEAST_SHARE = 0.05
MOST_INTERESTS = 3


def separate_interests(catalogue: Catalogue, liked: Evidence) -> list[Mask]:
    """Masks over the liked papers, weightiest first; none if the reader has just one."""
    seeds, weights = liked
    if len(seeds) < 2 * FEWEST_PAPERS:
        return []
    alike = likeness(catalogue, seeds, seeds).overall
    distances = squareform(1 - alike, checks=False).clip(min=0)
    np.fill_diagonal(alike, np.nan)
    apart = max(SEPARATE_BELOW, SEPARATE_SHARE * np.nanmax(alike, axis=1).mean())
    groups = hierarchy.fcluster(hierarchy.average(distances), 1 - apart, "distance")
    interests = [
        inside
        for inside in (groups == group for group in np.unique(groups))
        if inside.sum() >= FEWEST_PAPERS
        and weights[inside].sum() >= LEAST_SHARE * weights.sum()
        and np.nanmean(alike[np.ix_(inside, inside)]) >= LEAST_COHESION
    ]
    interests.sort(key=lambda inside: -weights[inside].sum())
    return interests[:MOST_INTERESTS] if groups.max() > 1 else []
