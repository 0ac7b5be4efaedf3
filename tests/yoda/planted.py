"""A catalogue of three categories of a hundred papers each, and readers of it."""

import numpy as np
from scipy import sparse

from portal.maths.catalogue import Catalogue
from portal.maths.categories import Categories
from tracking.maths.activity import Activity, Rated
from tracking.maths.visits import Opening

DAY = 24 * 3600
NEWCOMER = 999


def catalogue_of(degrees):
    everything = np.ones(degrees.shape[0], bool)
    categories = Categories(sparse.csr_array(degrees, dtype=np.float32))
    return Catalogue(everything, everything, everything.astype(int), categories, None, None)


def shelves(papers=300):
    return catalogue_of(np.eye(papers // 100).repeat(100, axis=0))


def visiting(*visits):
    return Activity(
        [
            Opening(paper, day * DAY + step * 60, 30)
            for day, papers in enumerate(visits)
            for step, paper in enumerate(papers)
        ]
    )


def keeping(papers):
    return Activity(library=set(papers))


def rating(good=(), bad=()):
    verdicts = dict.fromkeys(good, "good") | dict.fromkeys(bad, "bad")
    return Activity(ratings={paper: Rated(value, None) for paper, value in verdicts.items()})


def advice(expert, activities, activity, *, reader=NEWCOMER, count=10, later=None):
    """Papers and their preferences, best first. `later` is the catalogue after the fit."""
    fitted = expert(expert.fit(activities, shelves()))
    catalogue = later or shelves()
    mask = ~np.isin(np.arange(len(catalogue)), list(activity.papers))
    papers, preferences = fitted.advise(reader, activity, catalogue, mask, count)
    return dict(zip(papers.tolist(), preferences.tolist(), strict=True))
