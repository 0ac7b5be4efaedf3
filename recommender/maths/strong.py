"""The three experts that share one blend: kindred readers, new for you and undiscovered."""

import numpy as np

from portal.maths.arrays import Floats, Ints, Mask, best
from recommender.maths.blend import score
from recommender.maths.signals import POOL_PER_SOURCE, choose_pool, measure
from recommender.maths.taste import Taste
from tracking.maths.activity import Evidence

STRONG_EXPERTS = ("kindred", "new-for-you", "undiscovered")
# A preference is the odds, against the best paper's, to this power. It spreads a page's worth of
# papers over the range that the eight confidences can tell apart.
FLATTENING = 1 / 3
# An interest that has no paper this high gets its best one lifted to there.
SURE_PLACES = 7
POOL_PER_INTEREST = 15
TERMS_PER_INTEREST = 300
LIFTED_FROM = 5


def strong_experts(taste: Taste, mask: Mask, cutoff: int) -> dict[str, tuple[Ints, Floats]]:
    """Each expert's papers with their preferences, in no order."""
    interests = [_pool_for(taste, interest, mask) for interest in taste.interests]
    pool = choose_pool(taste, mask, taste.too_new, max(cutoff, POOL_PER_SOURCE))
    pool = np.unique(np.concatenate([pool, *interests]))
    if not len(pool):
        return dict.fromkeys(STRONG_EXPERTS, (pool, np.zeros(0)))
    signals = measure(taste, pool, taste.too_new)
    scores = score(taste.lessons.blend, signals.matrix())
    preferences = np.exp(FLATTENING * (scores - scores.max())) * taste.welcome(pool)
    _give_each_interest_a_place(
        preferences, [np.searchsorted(pool, papers) for papers in interests]
    )
    parts = (signals.readers > 0, signals.new > 0, signals.undiscovered > 0)
    return {
        expert: (pool[part], preferences[part])
        for expert, part in zip(STRONG_EXPERTS, parts, strict=True)
    }


def _pool_for(taste: Taste, interest: Mask, mask: Mask) -> Ints:
    papers = Evidence(taste.seeds.papers[interest], taste.seeds.weights[interest])
    return best(
        taste.content_like(papers, taste.words_like(papers, TERMS_PER_INTEREST)) * mask,
        POOL_PER_INTEREST,
    )


def _give_each_interest_a_place(preferences: Floats, interests: list[Ints]) -> None:
    """Each interest is the places in the pool of its papers, closest first."""
    leaders = best(preferences, SURE_PLACES)
    for papers in interests:
        if len(papers) and not np.isin(leaders, papers).any():
            closest = papers[:LIFTED_FROM]
            lifted = min(1, 1.001 * preferences[leaders[-1]])
            preferences[closest[preferences[closest].argmax()]] = lifted
