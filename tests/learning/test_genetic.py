from itertools import islice

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from recommender.maths.aggregation import aggregate
from recommender.maths.experts import by_expert, family_of
from recommender.maths.fitness import Case, Fitness
from recommender.maths.genetic import fit_confidences
from recommender.maths.metrics import DEPTH, ndcg, recall

PRIOR = {"a": 7, "b": 4, "c": 4, "d": 4, "e": 4}
PLANTED = {"a": 5, "b": 7, "c": 6, "d": 4, "e": 3}


def wishlist(rankings, confidences):
    choices = aggregate(rankings, by_expert(rankings, confidences))
    return [choice.paper for choice in islice(choices, DEPTH)]


def reader_who_trusts(confidences, chances, noise=0.0):
    """Reads the top of their true wish-list, but for a share of papers picked at random."""
    papers = chances.permutation(200).reshape(5, 40).tolist()
    rankings = {
        expert: list(zip(listed, np.sort(chances.random(40) ** 6)[::-1].tolist(), strict=True))
        for expert, listed in zip(confidences, papers, strict=True)
    }
    read = [
        int(chances.integers(200)) if chances.random() < noise else paper
        for paper in wishlist(rankings, confidences)[:12]
    ]
    return Case(rankings, dict.fromkeys(read, 1.0))


def readers_who_trust(confidences, count, noise=0.0):
    chances = np.random.default_rng(0)
    return [reader_who_trusts(confidences, chances, noise) for _ in range(count)]


@pytest.mark.parametrize("noise", [0, 0.3])
def test_recovers_planted_confidences(noise):
    learnt = fit_confidences(readers_who_trust(PLANTED, 400, noise), PRIOR, family_of)
    assert learnt.confidences == PLANTED
    assert learnt.progress[-1] > learnt.progress[0]


def test_the_same_seed_gives_the_same_run():
    cases = readers_who_trust(PLANTED, 10, 0.3)
    assert fit_confidences(cases, PRIOR, family_of) == fit_confidences(cases, PRIOR, family_of)


def test_reading_at_random_rarely_moves_a_readers_genes():
    cases = readers_who_trust(PRIOR, 60, noise=1)
    moved = [fit_confidences([case], PRIOR, family_of).confidences != PRIOR for case in cases]
    assert sum(moved) <= 1


def test_a_gene_without_evidence_keeps_its_prior_and_its_standing():
    prior = {"a": 5, "b": 3, "c": 3, "d": 3, "e": 3, "new-for-you": 6}
    learnt = fit_confidences(readers_who_trust(PLANTED, 40), prior, family_of).confidences
    assert learnt.pop("new-for-you") == 6
    assert max(learnt.values()) == learnt["b"] == 5


def test_a_fixed_gene_stays():
    prior = PRIOR | {"b": 1}
    learnt = fit_confidences(readers_who_trust(PLANTED, 40), prior, family_of, fixed=["b"])
    assert learnt.confidences["b"] == 1
    assert learnt.confidences != prior


def test_papers_rated_bad_count_against_their_expert():
    disliked = [
        Case(case.rankings, {paper: -1.0 for paper, _ in case.rankings["a"][:10]})
        for case in readers_who_trust(PRIOR, 10)
    ]
    assert fit_confidences(disliked, PRIOR, family_of).confidences["a"] < 3


papers = st.integers(0, 45)
rankings = st.dictionaries(papers, st.sampled_from([0, 0.2, 0.25, 0.5, 0.6, 1]), max_size=30).map(
    lambda preferences: sorted(preferences.items(), key=lambda entry: -entry[1])
)
cases = st.builds(
    Case,
    st.dictionaries(st.sampled_from(["a", "b", "list:1", "list:2"]), rankings),
    st.dictionaries(papers, st.sampled_from([-1, 0.5, 1, 2]), min_size=1, max_size=25),
)
chromosomes = st.lists(st.integers(0, 7), min_size=3, max_size=3)


@given(st.lists(cases, min_size=1, max_size=3), st.lists(chromosomes, min_size=1, max_size=6))
def test_fitness_equals_the_ndcg_of_the_aggregated_wishlist(cases, population):
    families = ["a", "b", "list"]
    decoded = [dict(zip(families, genes, strict=True)) for genes in population]
    naive = [np.mean([ndcg(wishlist(c.rankings, d), c.gains) for c in cases]) for d in decoded]
    assert Fitness(cases, families, family_of)(np.array(population)) == pytest.approx(naive)


def test_metrics_by_hand():
    assert recall([1, 2, 3], {3, 9}) == 0.5
    assert ndcg([1, 2, 3], {3: 1, 9: 1}) == pytest.approx(0.5 / (1 + 1 / np.log2(3)))
