"""Favourite property values, and the preferences that follow (Yoda, Definition 4.5)."""

import numpy as np

from portal.maths.arrays import Floats, Sparse


def favourite_values(browsed: Sparse) -> Floats:
    """Each property's commonest degree among the papers (rows) that have it; ties go up."""
    favourites = np.zeros(browsed.shape[1], np.float32)
    most_votes = np.ones(browsed.shape[1], int)
    for degree in np.unique(browsed.data):
        votes = np.bincount(browsed.indices[browsed.data == degree], minlength=len(favourites))
        favourites[votes >= most_votes] = degree
        most_votes = np.maximum(most_votes, votes)
    return favourites


def preferences(favourites: Floats, papers: Sparse) -> Floats:
    """For each paper (row), the greatest product of a favourite value and its own degree."""
    # Properties that are newer than the favourites fall on the added zero.
    products = np.append(favourites, np.float32(0)).take(papers.indices, mode="clip") * papers.data
    values = np.zeros(papers.shape[0], products.dtype)
    np.maximum.at(values, np.repeat(np.arange(len(values)), np.diff(papers.indptr)), products)
    return values
