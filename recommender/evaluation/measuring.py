"""How well each way of recommending finds the reading that was hidden from it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

import numpy as np

from portal.maths.catalogue import Catalogue
from recommender.confidences.overrides import Overrides
from recommender.maths.aggregation import aggregate
from recommender.maths.blending import learn_blend
from recommender.maths.experts import by_expert
from recommender.maths.metrics import DEPTH, ndcg, recall
from recommender.maths.neighbours import NearestNeighbours
from recommender.maths.replay import Replay, sample
from recommender.maths.splitting import Split, split_history
from tracking.maths.activity import Activity
from tracking.maths.tables import Thresholds

WISHLIST = "wish-list"
BASELINE = "nearest-neighbour"
MOST_READERS = 1000
NO_OVERRIDES = Overrides()


class Accuracy(NamedTuple):
    recall: float
    ndcg: float


class Evaluation(NamedTuple):
    cut: float | None
    readers: int
    # Those who could have been scored, of whom `readers` are a sample.
    eligible: int
    hidden_papers: int
    accuracies: dict[str, Accuracy]


def evaluate(
    catalogue: Catalogue,
    activities: Mapping[int, Activity],
    thresholds: Thresholds,
    overrides: Overrides = NO_OVERRIDES,
) -> Evaluation | None:
    """None if no reader has both visible reading and a hidden paper that they liked."""
    split = split_history(activities)
    liked = {
        reader: wanted
        for reader, gains in split.hidden.items()
        if (wanted := {paper: 1.0 for paper, gain in gains.items() if gain > 0})
    }
    if not liked:
        return None
    readers = sample(liked, MOST_READERS)
    scores = defaultdict(list)
    for reader, source, papers in recommendations(catalogue, split, thresholds, readers, overrides):
        scores[source].append((recall(papers, liked[reader]), ndcg(papers, liked[reader])))
    return Evaluation(
        split.cut,
        len(readers),
        len(liked),
        sum(len(liked[reader]) for reader in readers),
        {source: Accuracy(*np.sum(each, axis=0) / len(readers)) for source, each in scores.items()},
    )


def recommendations(
    catalogue: Catalogue,
    split: Split,
    thresholds: Thresholds,
    readers: list[int],
    overrides: Overrides = NO_OVERRIDES,
) -> Iterator[tuple[int, str, list[int]]]:
    """Each reader's list from each source, with everything learnt from the visible part alone."""
    blend = learn_blend(catalogue, split.visible, thresholds)
    lessons = Replay(catalogue, split_history(split.visible, seed=1), thresholds, blend)
    fixed = overrides.fixed()
    site = lessons.fit_site(fixed).confidences
    replay = Replay(catalogue, split, thresholds, blend)
    neighbours = NearestNeighbours(split.visible, catalogue.recommendable)
    for reader in readers:
        rankings = replay.rankings(reader)
        confidences = by_expert(rankings, site | lessons.fit_reader(reader, site, fixed))
        wishes = islice(aggregate(overrides.cut(rankings), confidences), DEPTH)
        yield reader, WISHLIST, [choice.paper for choice in wishes]
        yield reader, BASELINE, neighbours.recommend(reader, DEPTH)
        for expert, ranking in rankings.items():
            yield reader, expert, [paper for paper, _ in ranking]
