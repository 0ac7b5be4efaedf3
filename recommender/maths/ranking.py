"""The one ranking function: every expert's best papers for a reader, among given candidates."""

from collections import Counter

import numpy as np

from portal.maths.anonymity import FEWEST_CONTRIBUTORS
from portal.maths.arrays import Floats, Ints, Mask, best, scaled
from recommender.maths import panels
from recommender.maths.aggregation import Ranking
from recommender.maths.strong import strong_experts
from recommender.maths.taste import Curated, Taste

# Preferences fall this fast down a curated list, so that one list cannot take the whole page.
CURATED_FALL = 0.7
# A list that is offered to everyone starts lower than one that the reader chose.
UNFOLLOWED_START = 0.8
# Trending falls too, so that one busy group does not fill a new reader's page.
TRENDING_FALL = 0.8
MOST_GENERAL = 200


def content(taste: Taste, mask: Mask) -> Floats:
    return taste.content * mask


def trending(taste: Taste, mask: Mask) -> Floats:
    if not len(taste.seeds.papers) and taste.member.profile.focus:
        # All that is known of this reader is the categories that they picked.
        mask = mask & (taste.catalogue.categories.count_among(taste.member.profile.focus) > 0)
    readers = taste.other_readers * (mask & (taste.other_readers >= FEWEST_CONTRIBUTORS))
    papers = best(readers.astype(np.float32), MOST_GENERAL)
    scores = np.zeros(len(mask), np.float32)
    scores[papers] = TRENDING_FALL ** np.arange(len(papers))
    return scores


def newest(taste: Taste, mask: Mask) -> Floats:
    """The newest papers, with their categories taking turns."""
    scores = np.zeros(len(mask), np.float32)
    turns: Counter[int] = Counter()
    papers = best((taste.catalogue.published * mask).astype(np.float32), MOST_GENERAL)
    for place, paper in enumerate(papers.tolist()):
        categories = taste.catalogue.categories.of(paper)
        turn = max((turns[category] for category in categories), default=0)
        scores[paper] = 1 - (turn + place / MOST_GENERAL) / MOST_GENERAL
        turns.update(categories)
    return scores


# Experts that score every paper, by paper number.
SCORERS = {
    "content": content,
    "interesting": panels.interesting,
    "similar-interests": panels.similar_interests,
    "similar-behaviors": panels.similar_behaviors,
    "potential": panels.potential,
    "trending": trending,
    "newest": newest,
}


def rank(taste: Taste, candidates: Mask, cutoff: int) -> dict[str, Ranking]:
    """Scaling comes after masking, so a filter never thins a list."""
    mask = candidates & taste.unread
    advice = {}
    for expert, scorer in SCORERS.items():
        scores = scorer(taste, mask)
        papers = best(scores, cutoff)
        advice[expert] = papers, scaled(scores[papers])
    asking = taste.member.reader, taste.activity, taste.catalogue, mask, cutoff
    advice["navigation"] = taste.lessons.navigation.advise(*asking)
    advice["rating-clusters"] = taste.lessons.rating_clusters.advise(*asking)
    for picks in taste.curated:
        advice[picks.expert] = _advise_picks(taste, mask, picks, cutoff)
    advised = np.unique(np.concatenate([papers for papers, _ in advice.values()])).astype(int)
    welcome = taste.welcome(advised)
    for expert, (papers, preferences) in advice.items():
        advice[expert] = papers, preferences * welcome[np.searchsorted(advised, papers)]
    advice = strong_experts(taste, mask, cutoff) | advice
    return {expert: _ranking(*advice[expert], cutoff) for expert in advice}


def _advise_picks(taste: Taste, mask: Mask, picks: Curated, cutoff: int) -> tuple[Ints, Floats]:
    papers = picks.papers[picks.papers < len(mask)]
    papers = papers[mask[papers]]
    merit = (0.5 + scaled(taste.content[papers])) / np.log2(np.arange(len(papers)) + 2)
    papers = papers[best(merit, cutoff)]
    start = 1.0 if picks.is_followed else UNFOLLOWED_START
    return papers, start * CURATED_FALL ** np.arange(len(papers), dtype=float)


def _ranking(papers: Ints, preferences: Floats, cutoff: int) -> Ranking:
    order = np.argsort(-preferences, kind="stable")[:cutoff]
    rounded = preferences[order].astype(float).round(4)
    return list(zip(papers[order].tolist(), rounded.tolist(), strict=True))
