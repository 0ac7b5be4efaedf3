"""Finding topics among papers, and the categories or topics that a paper is nearest to."""

from collections.abc import Sequence
from math import isqrt

import numpy as np

from portal.maths.arrays import Floats, Ints, Sparse, best, unit_rows
from portal.maths.catalogue import Catalogue
from portal.maths.kmeans import kmeans
from portal.maths.postings import Vocabulary

SEED = 0
LARGEST_SAMPLE = 8000
MOST_EXAMPLES = 300
MOST_TERMS = 40_000
CHUNK = 4096
# The share of a similarity that comes from meaning, for papers that have it.
MEANING = 0.6
# A paper also joins its second nearest group if that is this close, relative to the nearest.
RUNNER_UP = 0.4
# Chosen on held-out arXiv papers: see docs/topics.md.
LEAST_FIT = 0.08
MEANING_IN_FIT = 0.15
TERMS_IN_ABSTRACT = 200
HALF_TRUSTED_SIZE = 30
SMALLEST_TOPIC = 3


def sample(papers: Ints, most: int = LARGEST_SAMPLE) -> Ints:
    return np.sort(np.random.default_rng(SEED).permutation(papers)[:most])


class Space:
    """Papers as words and meaning. Only the examples decide which words count, and how much."""

    def __init__(self, catalogue: Catalogue, examples: Ints, *, by_meaning: bool) -> None:
        self._catalogue, self._by_meaning = catalogue, by_meaning
        terms, counts = np.unique(catalogue.words.vectors(examples).indices, return_counts=True)
        kept = np.sort(best((counts - 1).astype(np.float32), MOST_TERMS))
        self._vocabulary = Vocabulary(terms[kept])
        idf = np.log((len(examples) + 1) / counts[kept])
        # The catalogue's IDF is divided out, as private papers have a part in it.
        self._weights = (idf / catalogue.words.idf(terms[kept])).astype(np.float32)

    def words(self, papers: Ints) -> Sparse:
        rows = self._vocabulary.restrict(self._catalogue.words.vectors(papers))
        rows.data *= self._weights[rows.indices]
        lengths = np.sqrt(rows.power(2).sum(axis=1))
        rows.data /= np.repeat(lengths, np.diff(rows.indptr))
        return rows

    def meaning(self, papers: Ints) -> Floats:
        if self._by_meaning:
            return self._catalogue.meaning.vectors(papers)
        return np.zeros((len(papers), 0), np.float32)


def topic_count(papers: int) -> int:
    """Few enough that the readers of a small site have topics in common."""
    return max(min(papers // 5, 4), isqrt(papers) // 4)


def find_topics(catalogue: Catalogue, papers: Ints, count: int, *, by_meaning: bool) -> list[Ints]:
    """Typical papers of up to `count` topics, by k-means over a sample."""
    papers = sample(papers)
    space = Space(catalogue, papers, by_meaning=by_meaning)
    themes = unit_rows(_main_directions(space.words(papers), 2 * count))
    rows = unit_rows(
        np.hstack([themes * (1 - MEANING) ** 0.5, space.meaning(papers) * MEANING**0.5])
    )
    described = rows.any(axis=1)
    if described.sum() < count:
        return []
    _, labels = kmeans(rows[described], count, SEED)
    groups = [papers[described][labels == label] for label in range(count)]
    return [group for group in groups if len(group) >= SMALLEST_TOPIC]


def _main_directions(rows: Sparse, count: int) -> Floats:
    """Latent semantic analysis by subspace iteration: short texts seldom share a word."""
    basis = np.random.default_rng(SEED).standard_normal((rows.shape[0], count), np.float32)
    for _ in range(4):
        basis = np.linalg.qr(rows @ (rows.T @ basis)).Q
    projected = rows.T @ basis
    strengths, rotation = np.linalg.eigh(projected.T @ projected)
    directions: Floats = rows @ (projected @ rotation) / np.sqrt(strengths.clip(min=1e-3))
    return directions


def nearest_groups(
    catalogue: Catalogue, papers: Ints, groups: Sequence[Ints], *, by_meaning: bool, must_fit: bool
) -> Ints:
    """Rows of (paper, index of a group of examples): up to two a paper, the nearer first."""
    found = [np.zeros((0, 2), np.int64)]
    if not len(papers) or not groups:
        return found[0]
    sizes = np.array([len(group) for group in groups])
    groups = [sample(group, MOST_EXAMPLES) for group in groups]
    space = Space(catalogue, sample(np.unique(np.concatenate(groups))), by_meaning=by_meaning)
    word_centres = unit_rows(
        np.array([space.words(group).sum(axis=0) for group in groups])
    ).T.copy()
    meaning_centres = unit_rows(np.array([space.meaning(group).sum(axis=0) for group in groups])).T
    share = MEANING_IN_FIT if must_fit else MEANING
    for chunk in np.split(papers, range(CHUNK, len(papers), CHUNK)):
        words, meaning = space.words(chunk), space.meaning(chunk)
        scores = words @ word_centres
        blended = (1 - share) * scores + share * (meaning @ meaning_centres)
        scores = np.where(meaning.any(axis=1, keepdims=True), blended, scores)
        if must_fit:
            terms = np.diff(catalogue.words.vectors(chunk).indptr).clip(min=1)
            scores = _fit(scores, np.diff(words.indptr), terms, sizes)
        order = np.argsort(-scores, axis=1, kind="stable")[:, :2]
        nearest = np.take_along_axis(scores, order, axis=1)
        floor = LEAST_FIT if must_fit else 0
        rows, ranks = np.nonzero((nearest > floor) & (nearest >= RUNNER_UP * nearest[:, :1]))
        found.append(np.column_stack([chunk[rows], order[rows, ranks]]))
    return np.concatenate(found)


def _fit(cosines: Floats, known_terms: Ints, terms: Ints, sizes: Ints) -> Floats:
    """Cosines, made comparable with one threshold.

    A paper's unfamiliar terms count against it, a bare title cannot come as close as an abstract,
    and the centre of a few papers is mostly chance.
    """
    by_paper = np.sqrt(known_terms / terms) * (TERMS_IN_ABSTRACT / terms).clip(min=1) ** 0.125
    fit: Floats = cosines * by_paper[:, None] * np.sqrt(sizes / (sizes + HALF_TRUSTED_SIZE))
    return fit
