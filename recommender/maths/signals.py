"""Choosing a pool of promising papers for a reader, and measuring each in several ways."""

from typing import NamedTuple

import numpy as np

from portal.maths.arrays import Floats, Ints, Mask, best, scaled, unit_rows
from recommender.maths.likeness import or_from_words
from recommender.maths.taste import Taste

POOL_PER_SOURCE = 120
WALK_PAPERS = 150
# How much more the nearest of several papers counts than the rest.
NEARNESS = 8


class Signals(NamedTuple):
    """One number for each paper of a pool."""

    words: Floats  # cosine to the sum of the reader's papers
    words_nearby: Floats  # mostly from the reader's nearest papers
    words_rank: Floats  # against the pool's best
    words_appeal: Floats  # to other readers, against the pool's best for this one
    meaning: Floats
    meaning_nearby: Floats
    meaning_nearest: Floats
    meaning_rank: Floats
    co_reading: Floats  # meaning, in the directions that co-reading showed to matter
    meaning_appeal: Floats
    categories: Floats
    walk: Floats
    walk_rank: Floats
    near_walk: Floats  # likeness to the papers that the walk reached
    readers: Floats
    new: Floats
    undiscovered: Floats
    experience: Floats  # how much the reader has read

    def matrix(self) -> Floats:
        return np.column_stack(self).astype(np.float32)


def choose_pool(taste: Taste, mask: Mask, too_new: Mask, depth: int = POOL_PER_SOURCE) -> Ints:
    """The best by the walk, and the best by content among read, new and passed-over papers."""
    read = taste.nameless_readers > 0
    content = taste.content * mask
    sources = [taste.walk * mask, *(content * part for part in (read, too_new, ~read & ~too_new))]
    return np.unique(np.concatenate([best(scores, depth) for scores in sources]))


def measure(taste: Taste, pool: Ints, too_new: Mask) -> Signals:
    catalogue, audience, reader = taste.catalogue, taste.lessons.audience, taste.member.reader
    seeds, weights = taste.seeds
    shares = weights / weights.sum()
    to_seeds, among_seeds = taste.to_seeds.likeness(pool), taste.to_seeds.likeness(seeds)
    taste_length = np.sqrt(max(shares @ among_seeds.meaning @ shares, 1e-6))
    meaning = to_seeds.meaning @ shares / taste_length
    projected = _projected(taste, pool)
    profile = unit_rows(shares @ _projected(taste, seeds))
    is_placed = catalogue.meaning.embedded[pool] & profile.any()
    appeal = audience.appeal_in_meaning(projected, reader)
    words_appeal = audience.appeal_in_words(catalogue.words, pool, reader)
    readers, words = taste.nameless_readers[pool], taste.by_words[pool]
    return Signals(
        words=np.sqrt(words),
        words_nearby=np.log(to_seeds.words**2 @ shares + 1e-4),
        words_rank=scaled(words),
        words_appeal=words_appeal / (words_appeal + words.max() + 1e-6),
        meaning=meaning,
        meaning_nearby=np.log(np.exp(NEARNESS * to_seeds.meaning) @ shares),
        meaning_nearest=(to_seeds.meaning * np.sqrt(scaled(weights))).max(axis=1),
        meaning_rank=scaled(meaning),
        co_reading=np.where(is_placed, projected @ profile, meaning),
        meaning_appeal=np.where(
            is_placed, appeal - appeal[is_placed].sum() / max(is_placed.sum(), 1), 0
        ),
        categories=_category_fit(taste, pool),
        walk=np.log(taste.walk[pool] / weights.sum() ** 0.75 + 0.003),
        walk_rank=np.log(scaled(taste.walk[pool]) + 0.02),
        near_walk=_near_walk(taste, pool, projected),
        readers=np.log1p(readers),
        new=(readers == 0) & too_new[pool],
        undiscovered=(readers == 0) & ~too_new[pool],
        experience=np.full(len(pool), np.log(len(seeds))),
    )


def _projected(taste: Taste, papers: Ints) -> Floats:
    return taste.lessons.co_reading.project(taste.catalogue.meaning.vectors(papers))


def _near_walk(taste: Taste, pool: Ints, projected: Floats) -> Floats:
    """Lets a paper that nobody has read borrow the walk's scores from papers like it."""
    catalogue, reached = taste.catalogue, best(taste.walk, WALK_PAPERS)
    if not len(reached):
        return np.zeros(len(pool))
    cosines: Floats = projected @ _projected(taste, reached).T
    if not catalogue.meaning.embedded[np.concatenate([pool, reached])].all():
        words = catalogue.words.between(pool, reached)
        cosines = or_from_words(cosines, words, catalogue, pool, reached)
    shares = taste.walk[reached] / taste.walk[reached].sum()
    nearness: Floats = np.log(np.exp(NEARNESS * cosines) @ shares)
    return nearness


def _category_fit(taste: Taste, pool: Ints) -> Floats:
    degrees, (seeds, weights) = taste.catalogue.categories.degrees, taste.seeds
    rows = degrees[pool]
    lengths = np.sqrt(rows.power(2).sum(axis=1)).clip(min=1e-9)
    fit: Floats = rows @ unit_rows(degrees[seeds].T @ weights) / lengths
    return fit
