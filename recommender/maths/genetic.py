"""Yoda's genetic algorithm. A chromosome has one gene, 0 to 7, for each family of experts."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from portal.maths.arrays import Floats, Ints, Mask
from recommender.maths.aggregation import FULL_CONFIDENCE
from recommender.maths.fitness import Case, Fitness

POPULATION = 40
ELITE = 2
TOURNAMENT = 3
MOST_GENERATIONS = 60
# Evolution ends after this many generations with no better chromosome.
PATIENCE = 10
# The NDCG that moving a gene one step must earn, over the square root of the hidden papers.
PULL = 0.02
# A change is kept only if its gain is this many standard errors: it is the best of many tries.
CLEAR_GAIN = 2.5


class Learnt(NamedTuple):
    confidences: dict[str, int]
    # The NDCG of the prior, then of each generation's best chromosome.
    progress: list[float]


def fit_confidences(
    cases: Sequence[Case],
    prior: Mapping[str, int],
    family_of: Callable[[str], str],
    *,
    fixed: Collection[str] = (),
    seed: int = 0,
) -> Learnt:
    """Confidences that rank the cases' hidden papers clearly better than `prior`, or else it.

    Families that are `fixed`, or that list nothing in any case, keep their prior.
    """
    listing = {family_of(key) for case in cases for key, ranked in case.rankings.items() if ranked}
    free = np.array([family in listing and family not in fixed for family in prior])
    fitness = Fitness(cases, list(prior), family_of)
    # Fewer finds could not show a clear gain even if every one of them rose.
    if not free.any() or fitness.finds <= CLEAR_GAIN**2:
        return Learnt(dict(prior), [])
    start = np.array(list(prior.values()))
    pull = PULL / np.sqrt(sum(len(case.gains) for case in cases))
    champions = _evolve(
        lambda population: fitness(population) - pull * np.abs(population - start).sum(axis=1),
        start,
        free,
        np.random.default_rng(seed),
    )
    before, after = fitness.by_find(champions[[0, -1]])
    is_clear = (after - before).sum() > CLEAR_GAIN * np.linalg.norm(after - before)
    genes = champions[-1] if is_clear else start
    return Learnt(dict(zip(prior, genes.tolist(), strict=True)), fitness(champions).tolist())


def _evolve(
    merit: Callable[[Ints], Floats], start: Ints, free: Mask, chances: np.random.Generator
) -> Ints:
    """`start`, then the best chromosome of each generation."""
    champions = [start]
    elite, children = start[None], np.tile(start, (POPULATION - 1, 1))
    for _ in range(MOST_GENERATIONS):
        population = np.vstack([elite, _level(_mutate(children, free, chances), start, free)])
        population = population[np.argsort(-merit(population), kind="stable")]
        champions.append(population[0])
        if len(champions) > PATIENCE and (champions[-1] == champions[-1 - PATIENCE]).all():
            break
        elite, children = population[:ELITE], _breed(population, chances)
    return np.array(champions)


def _breed(best_first: Ints, chances: np.random.Generator) -> Ints:
    """Tournament selection, then uniform crossover."""
    winners = chances.integers(POPULATION, size=(TOURNAMENT, 2, POPULATION - ELITE)).min(axis=0)
    mothers, fathers = best_first[winners]
    children: Ints = np.where(chances.random(mothers.shape) < 0.5, mothers, fathers)
    return children


def _mutate(population: Ints, free: Mask, chances: np.random.Generator) -> Ints:
    """Changes one or two genes of a chromosome, mostly by a small step."""
    struck = free & (chances.random(population.shape) < 1.5 / free.sum())
    steps = chances.choice([-4, -2, -1, -1, 1, 1, 2, 4], population.shape)
    mutants: Ints = (population + struck * steps).clip(0, FULL_CONFIDENCE)
    return mutants


def _level(population: Ints, start: Ints, free: Mask) -> Ints:
    """Rescales the free genes so that the highest is as high as it was at the start.

    Fitness sees only their ratios. Their level decides how much room is left for experts that the
    replay cannot judge, and must not drift.
    """
    highest = population[:, free].max(axis=1, keepdims=True)
    levelled = np.rint(population * start[free].max() / highest.clip(min=1)).astype(int)
    return np.where(free & (highest > 0), levelled, start)
