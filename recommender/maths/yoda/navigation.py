"""Yoda's navigation clusters: groups of like visits, each with a wish-list."""

from collections.abc import Mapping
from itertools import chain

import numpy as np
from scipy import sparse

from portal.maths.anonymity import FEWEST_CONTRIBUTORS
from portal.maths.arrays import Arrays, Floats, Ints, Mask, Sparse, best, scaled
from portal.maths.catalogue import Catalogue
from portal.maths.kmeans import kmeans, means
from recommender.maths.yoda.cluster_reading import (
    NEAREST_CLUSTERS,
    SEED,
    Advice,
    cluster_count,
    other_members,
    others_reading,
    pack_reading,
    strongest,
)
from recommender.maths.yoda.favourites import favourite_values, preferences
from tracking.maths.activity import Activity
from tracking.maths.feature_matrices import (
    MATRIX_SPAN,
    Visit,
    feature_matrices,
    pped,
    recent_visits,
)

MOST_VISITS = 8000
MOST_VISITS_EACH = 20
MOST_CELLS = 3000
# Ties take up the top tenth of a preference: papers that the cluster read are in its upper half,
# and the rest in its lower half, by how much it read of their category.
TIE_BAND = 0.05


class NavigationClusters:
    def __init__(self, arrays: Arrays) -> None:
        self.arrays = arrays
        self.matrices = np.unique(arrays["cells"] // MATRIX_SPAN) if arrays else np.zeros(0, int)

    @staticmethod
    def fit(activities: Mapping[int, Activity], catalogue: Catalogue) -> Arrays:
        readers, visits = _sample_visits(activities)
        cells, rows = feature_matrices(visits, catalogue.categories)
        common = np.sort(best(np.bincount(rows.indices).astype(float), MOST_CELLS))
        rows = rows[:, common]
        described = np.flatnonzero(np.diff(rows.indptr))
        readers, rows = readers[described], rows[described]
        population = len(np.unique(readers))
        if population < FEWEST_CONTRIBUTORS:
            return {}
        labels = kmeans(rows, cluster_count(population), SEED)[1]
        # A reader counts once in a cluster, however many of their visits it holds.
        _, seats, sizes = np.unique(
            labels * (readers.max() + 1) + readers, return_inverse=True, return_counts=True
        )
        centroids = means(rows, labels, 1 / sizes[seats])
        clusters = [
            _browsed(readers[held], [visits[i] for i in described[held]], catalogue)
            for held in (labels == label for label in range(len(centroids)))
        ]
        tastes = [_taste(browsed, catalogue.categories.degrees) for _, browsed in clusters]
        favourites, shares = map(np.array, zip(*tastes, strict=True))
        return pack_reading(clusters) | {
            "cells": cells[common],
            "centroids": centroids,
            "favourites": favourites,
            "category_shares": shares,
        }

    def closeness(self, visit: Visit, catalogue: Catalogue) -> Floats:
        """To each cluster: 1 at a PPED of 0, and 0 for one that has none of the visit's cells."""
        cells, rows = feature_matrices([visit], catalogue.categories)
        # Clusters of imported libraries know nothing of order and time.
        comparable = np.isin(cells // MATRIX_SPAN, self.matrices)
        cells, values = cells[comparable], rows.toarray()[0, comparable]
        if not len(cells):
            return np.zeros(len(self.arrays["centroids"]))
        distances = pped(cells, values, self.arrays["cells"], self.arrays["centroids"])
        closeness: Floats = (1 - distances / np.linalg.norm(values)).clip(min=0).round(5)
        return closeness

    def advise(
        self, reader: int, activity: Activity, catalogue: Catalogue, mask: Mask, count: int
    ) -> Advice:
        """The best of closeness × preference, over the clusters nearest to the latest visit."""
        degrees = catalogue.categories.degrees
        mask = mask[: degrees.shape[0]]
        lists, unread_favourites = [], []
        for cluster, closeness in self._nearest(reader, activity, catalogue):
            favourites = closeness * self.arrays["favourites"][cluster]
            papers, reading = others_reading(self.arrays, cluster, reader, mask)
            values = preferences(favourites, degrees[papers])
            lists.append((papers, values * (1 - TIE_BAND * (1 - reading))))
            shares = self.arrays["category_shares"][cluster]
            unread_favourites.append(favourites * (1 - TIE_BAND * (2 - shares)))
        papers, values = strongest(lists, count)
        # The catalogue is scanned only if a paper that no member read could make the list.
        if not lists or (len(papers) == count > 0 and values[-1] >= np.max(unread_favourites)):
            return papers, values
        scores = preferences(np.max(unread_favourites, axis=0), degrees)[: len(mask)] * mask
        unread = best(scores, count)
        return strongest([(papers, values), (unread, scores[unread])], count)

    def _nearest(
        self, reader: int, activity: Activity, catalogue: Catalogue
    ) -> list[tuple[int, float]]:
        if not self.arrays or not (visits := recent_visits(activity)):
            return []
        closeness = self.closeness(visits[-1], catalogue)
        nearest = []
        for cluster in best(closeness, len(closeness)).tolist():
            if other_members(self.arrays, cluster, reader) >= FEWEST_CONTRIBUTORS:
                nearest.append((cluster, float(closeness[cluster])))
            if len(nearest) == NEAREST_CLUSTERS:
                break
        return nearest


def _sample_visits(activities: Mapping[int, Activity]) -> tuple[Ints, list[Visit]]:
    """Each reader's latest visits, and whose they are. The more readers, the fewer of each."""
    each = min(MOST_VISITS_EACH, max(2, MOST_VISITS // max(1, len(activities))))
    readers: list[int] = []
    visits: list[Visit] = []
    for reader in np.random.default_rng(SEED).permutation(sorted(activities)).tolist():
        latest = recent_visits(activities[reader])[-each:]
        readers += [reader] * len(latest)
        visits += latest
        if len(visits) >= MOST_VISITS:
            break
    return np.array(readers, int), visits


def _browsed(readers: Ints, visits: list[Visit], catalogue: Catalogue) -> tuple[Ints, Sparse]:
    """A cluster's members, and its browse-list (Definition 4.3) as members × papers."""
    members, rows = np.unique(readers, return_inverse=True)
    rows = np.repeat(rows, [len(visit.papers) for visit in visits])
    papers = np.fromiter(chain.from_iterable(visit.papers for visit in visits), int)
    shape = len(members), catalogue.categories.degrees.shape[0]
    known = papers < shape[1]
    hits = sparse.csr_array((np.ones(known.sum()), (rows[known], papers[known])), shape)
    return members, hits.sign()


def _taste(browsed: Sparse, degrees: Sparse) -> tuple[Floats, Floats]:
    """A cluster's favourite values, and how much of its reading each category has, up to 1."""
    papers = np.unique(browsed.indices)
    held = degrees[papers]
    reading = browsed[:, papers] @ held
    # A category that only one or two members read would give their interest away.
    is_shared = np.bincount(reading.indices, minlength=held.shape[1]) >= FEWEST_CONTRIBUTORS
    shares = (1 / reading.sum(axis=1).clip(min=1)) @ reading
    return favourite_values(held) * is_shared, scaled(shares * is_shared).astype(np.float32)
