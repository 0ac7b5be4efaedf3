"""Blending a paper's signals into one score, on the scale of log-odds.

A blend is a (signals + 1) × (1 + BENDS) array. Its first column is a weighted sum. Each other
column is a weighted sum cut off at zero, added or subtracted in turn, so the score can bend.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from portal.maths.arrays import Floats, Mask
from recommender.maths.signals import Signals

BENDS = 16
SIGNS = np.resize(np.array([1, -1], np.float32), BENDS)

# Where a site starts, and what learning is pulled toward.
DEFAULT_WEIGHTS = {
    "words_rank": 1.8,
    "words_appeal": -3.0,
    "meaning_nearest": 0.4,
    "meaning_rank": 1.3,
    "co_reading": 1.0,
    "meaning_appeal": -0.05,
    "categories": 1.5,
    "walk": 0.35,
    "near_walk": 0.4,
    "new": 0.5,
}
DEFAULT_BLEND = np.zeros((len(Signals._fields) + 1, 1 + BENDS), np.float32)
DEFAULT_BLEND[:-1, 0] = [DEFAULT_WEIGHTS.get(signal, 0) for signal in Signals._fields]

STEPS = 8000
LEARNING_RATE = 0.002
# The pull toward the default, which is divided among the examples.
PULL = 50.0
RANKS_THAT_COUNT = 40


class Example(NamedTuple):
    """One reader's pool in a replay, with at least one paper that they went on to read."""

    signals: Floats  # papers × signals
    was_read: Mask


def score(blend: Floats | None, signals: Floats) -> Floats:
    blend = DEFAULT_BLEND if blend is None else blend
    sums = signals @ blend[:-1] + blend[-1]
    scores: Floats = sums[:, 0] + sums[:, 1:].clip(min=0) @ SIGNS
    return scores


def train(examples: Sequence[Example], readers: int) -> Floats:
    """LambdaRank by Adam, on standardised signals. `readers` is how many gave the examples."""
    pooled = np.concatenate([example.signals for example in examples])
    centre, spread = pooled.mean(axis=0), pooled.std(axis=0) + 1e-3
    inputs = [
        np.c_[(signals - centre) / spread, np.ones(len(signals), np.float32)]
        for signals, _ in examples
    ]
    chance = np.random.default_rng(0)
    prior = DEFAULT_BLEND * np.append(spread, 1).astype(np.float32)[:, None]
    weights = prior.copy()
    weights[:, 1:] = chance.normal(0, 0.05, weights[:, 1:].shape)
    pull = np.full_like(weights, PULL / readers)
    # How often each kind of paper is read differs most between sites, and is easily measured.
    pull[[Signals._fields.index(kind) for kind in ("new", "undiscovered")], 0] = 0
    momentum, energy = np.zeros_like(weights), np.zeros_like(weights)
    for step, chosen in enumerate(chance.integers(len(examples), size=STEPS), start=1):
        sums = inputs[chosen] @ weights
        slopes = np.c_[np.ones(len(sums), np.float32), (sums[:, 1:] > 0) * SIGNS]
        pushes = _lambdas((sums * slopes).sum(axis=1), examples[chosen].was_read)
        gradient = inputs[chosen].T @ (slopes * pushes[:, None])
        gradient += pull * (weights - prior)
        momentum += 0.1 * (gradient - momentum)
        energy += 0.001 * (gradient**2 - energy)
        scale = np.sqrt(energy / (1 - 0.999**step)) + 1e-8
        weights -= LEARNING_RATE * (1 - step / STEPS) * momentum / scale
    unscaled = weights[:-1] / spread[:, None]
    return np.vstack([unscaled, weights[-1] - centre @ unscaled]).astype(np.float32)


def _lambdas(scores: Floats, was_read: Mask) -> Floats:
    """The loss's slope in each score: a pair counts by what swapping it would do to NDCG."""
    discounts = np.zeros(len(scores), np.float32)
    leaders = np.argsort(-scores)[:RANKS_THAT_COUNT]
    discounts[leaders] = 1 / np.log2(np.arange(len(leaders)) + 2)
    ideal = discounts[leaders[: was_read.sum()]].sum()
    swaps = np.abs(discounts[was_read, None] - discounts) * ~was_read / ideal
    pairs = swaps / (1 + np.exp((scores[was_read, None] - scores).clip(max=30)))
    slopes: Floats = pairs.sum(axis=0)
    slopes[was_read] -= pairs.sum(axis=1)
    return slopes
