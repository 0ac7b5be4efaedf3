"""Yoda's rating clusters: readers who rate alike, and what they rated well."""

from collections.abc import Mapping
from itertools import chain

import numpy as np
from scipy import sparse

from portal.maths.anonymity import FEWEST_CONTRIBUTORS
from portal.maths.arrays import Arrays, Floats, Ints, Mask, Sparse, best
from portal.maths.catalogue import Catalogue
from portal.maths.kmeans import kmeans
from recommender.maths.yoda.cluster_reading import (
    NEAREST_CLUSTERS,
    SEED,
    Advice,
    cluster_count,
    others_reading,
    pack_reading,
    strongest,
)
from tracking.maths.activity import LIBRARY_WEIGHT, RATING_WEIGHTS, Activity

MOST_READERS = 5000
TASTE_DIMENSIONS = 32
POWER_ROUNDS = 4
# Clusters too small to speak are passed over, but not without end.
MOST_TRIED = 8


class RatingClusters:
    def __init__(self, arrays: Arrays) -> None:
        self.arrays = arrays
        if arrays:
            self.by_paper = sparse.csr_array(
                (arrays["verdicts"], arrays["raters"], arrays["paper_starts"]),
                (len(arrays["paper_starts"]) - 1, len(arrays["readers"])),
            )

    @staticmethod
    def fit(activities: Mapping[int, Activity], catalogue: Catalogue) -> Arrays:
        random = np.random.default_rng(SEED)
        raters = sorted(
            reader for reader, done in activities.items() if done.ratings or done.library
        )
        readers = random.permutation(np.array(raters, int))[:MOST_READERS]
        rows = _verdict_rows([activities[reader] for reader in readers.tolist()], catalogue)
        shared = rows[:, np.flatnonzero(np.bincount(rows.indices) > 1)]
        comparable = np.flatnonzero(np.diff(shared.indptr))
        if len(comparable) < FEWEST_CONTRIBUTORS:
            return {}
        readers, rows = readers[comparable], rows[comparable]
        tastes = _tastes(shared[comparable], random)
        labels = kmeans(tastes, cluster_count(len(readers)), SEED)[1]
        groups = [np.flatnonzero(labels == label) for label in range(labels.max() + 1)]
        clusters = [(readers[group], rows[group]) for group in groups]
        by_paper = rows.T.tocsr()
        return pack_reading(clusters) | {
            "readers": readers,
            "labels": labels,
            "lengths": np.array([_length_of_sum(members) for _, members in clusters]),
            "verdicts": by_paper.data,
            "raters": by_paper.indices,
            "paper_starts": by_paper.indptr,
        }

    def membership(self, reader: int, activity: Activity) -> Floats:
        """Of each cluster, from 0 to 1: the root of the cosine with its other members' ratings.

        The root, because two readers who agree well still rate few of the same papers.
        """
        papers, weights = _verdicts(activity)
        known = papers < self.by_paper.shape[0]
        agreement = weights[known] @ self.by_paper[papers[known]]
        agreement[self.arrays["readers"] == reader] = 0
        cosines = np.bincount(self.arrays["labels"], agreement) / self.arrays["lengths"]
        membership: Floats = np.sqrt(cosines.clip(0, 1))
        return membership

    def advise(
        self, reader: int, activity: Activity, catalogue: Catalogue, mask: Mask, count: int
    ) -> Advice:
        """The best of membership × preference, over the reader's nearest clusters."""
        lists: list[Advice] = []
        membership = self.membership(reader, activity) if self.arrays else np.zeros(0)
        for cluster in best(membership, MOST_TRIED).tolist():
            papers, liking = others_reading(self.arrays, cluster, reader, mask)
            if len(papers):
                lists.append((papers, membership[cluster] * liking * catalogue.knows(papers)))
            if len(lists) == NEAREST_CLUSTERS:
                break
        return strongest(lists, count)


def _verdicts(activity: Activity) -> tuple[Ints, Floats]:
    """Papers, and weights of unit length. Keeping a paper counts as a mild good rating."""
    verdicts = dict.fromkeys(activity.library, LIBRARY_WEIGHT)
    verdicts |= {paper: RATING_WEIGHTS[rated.value] for paper, rated in activity.ratings.items()}
    weights = np.fromiter(verdicts.values(), np.float32)
    return np.fromiter(verdicts, int), weights / np.linalg.norm(weights)


def _verdict_rows(activities: list[Activity], catalogue: Catalogue) -> Sparse:
    verdicts = [_verdicts(activity) for activity in activities]
    rows = np.repeat(np.arange(len(verdicts)), [len(papers) for papers, _ in verdicts])
    papers = np.fromiter(chain.from_iterable(papers.tolist() for papers, _ in verdicts), int)
    weights = np.fromiter(chain.from_iterable(each.tolist() for _, each in verdicts), np.float32)
    known = catalogue.knows(papers)
    shape = len(verdicts), len(catalogue)
    return sparse.csr_array((weights[known], (rows[known], papers[known])), shape)


def _tastes(rows: Sparse, random: np.random.Generator) -> Floats:
    """Readers as unit vectors along the main directions of agreement.

    On the sparse ratings themselves, k-means puts nearly everyone in one cluster.
    """
    basis = random.standard_normal((rows.shape[0], TASTE_DIMENSIONS), np.float32)
    for _ in range(POWER_ROUNDS):
        basis = np.linalg.qr(rows @ (rows.T @ basis)).Q
    tastes: Floats = rows @ (rows.T @ basis)
    tastes /= np.linalg.norm(tastes, axis=1, keepdims=True).clip(min=1e-12)
    return tastes


def _length_of_sum(rows: Sparse) -> float:
    """At least one member's, so that members who cancel out make no one seem close."""
    return max(1.0, float(np.linalg.norm(np.bincount(rows.indices, rows.data))))
