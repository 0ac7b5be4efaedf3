"""The one ranking function: every expert's best papers for a reader, among given candidates."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from portal.maths.arrays import Floats, Mask, best, scaled
from recommender.maths import panels
from recommender.maths.aggregation import FULL_CONFIDENCE, Ranking
from recommender.maths.anonymity import FEWEST_CONTRIBUTORS
from recommender.maths.taste import Curated, Taste

MOST_CURATED_LISTS = 10
UNFOLLOWED_CONFIDENCE = 6
# Preferences fall this fast down a curated list, so that one list cannot take the whole page.
CURATED_FALL = 0.7


def content(taste: Taste, mask: Mask) -> Floats:
    return taste.content * mask


def kindred(taste: Taste, mask: Mask) -> Floats:
    walk = scaled(taste.walk * mask)
    # Thin overlap with others is no reason to leave the reader's topic.
    return walk * scaled(taste.content * mask) ** 0.5


def trending(taste: Taste, mask: Mask) -> Floats:
    readers = taste.other_readers
    return (readers * (mask & (readers >= FEWEST_CONTRIBUTORS))).astype(np.float32)


def newest(taste: Taste, mask: Mask) -> Floats:
    return (taste.catalogue.published * mask).astype(np.float32)


class Expert(NamedTuple):
    score: Callable[[Taste, Mask], Floats]
    confidence: int


EXPERTS = {
    "kindred": Expert(kindred, 5),
    "content": Expert(content, 6),
    "interesting": Expert(panels.interesting, 2),
    "similar-interests": Expert(panels.similar_interests, 2),
    "similar-behaviors": Expert(panels.similar_behaviors, 2),
    "potential": Expert(panels.potential, 2),
    "trending": Expert(trending, 2),
    "newest": Expert(newest, 1),
}


@dataclass
class ExpertLists:
    rankings: dict[str, Ranking] = field(default_factory=dict)
    confidences: dict[str, int] = field(default_factory=dict)


def rank(taste: Taste, candidates: Mask, curated: Iterable[Curated], cutoff: int) -> ExpertLists:
    """Scaling comes after masking, so a filter never thins a list."""
    mask = candidates & taste.unread
    lists = ExpertLists()
    for name, expert in EXPERTS.items():
        scores = expert.score(taste, mask)
        papers = best(scores, cutoff)
        lists.rankings[name] = _ranking(papers.tolist(), scaled(scores[papers]))
        lists.confidences[name] = expert.confidence
    followed_first = sorted(curated, key=lambda picks: not picks.is_followed)
    for picks in followed_first[:MOST_CURATED_LISTS]:
        lists.rankings[picks.expert] = _rank_picks(taste, mask, picks, cutoff)
        lists.confidences[picks.expert] = (
            FULL_CONFIDENCE if picks.is_followed else UNFOLLOWED_CONFIDENCE
        )
    return lists


def _rank_picks(taste: Taste, mask: Mask, picks: Curated, cutoff: int) -> Ranking:
    papers = picks.papers[picks.papers < len(mask)]
    papers = papers[mask[papers]]
    merit = (0.5 + scaled(taste.content[papers])) / np.log2(np.arange(len(papers)) + 2)
    papers = papers[best(merit, cutoff)]
    return _ranking(papers.tolist(), CURATED_FALL ** np.arange(len(papers), dtype=float))


def _ranking(papers: list[int], preferences: Floats) -> Ranking:
    return list(zip(papers, preferences.astype(float).round(4).tolist(), strict=True))
