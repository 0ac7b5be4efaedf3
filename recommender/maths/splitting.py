"""Hiding a part of the readers' history, to see whether the rest predicts it."""

from collections.abc import Collection, Mapping
from math import inf
from typing import NamedTuple

import numpy as np

from tracking.maths.activity import Activity

HIDDEN_SHARE = 0.2
# This many timed readings are worth more than any number of imported ones without times.
AMPLE_TIMES = 2000


class Split(NamedTuple):
    visible: dict[int, Activity]
    # {reader: {paper: gain}}, for readers who have both visible and hidden papers.
    hidden: dict[int, dict[int, float]]
    # The moment after which all reading is hidden, or None where a sample is.
    cut: float | None


def split_history(
    activities: Mapping[int, Activity], *, focus: Collection[int] = (), seed: int = 0
) -> Split:
    """Hide the latest fifth of the reading, or a fifth of each reader's where times are few.

    The cut is one moment for everyone, or colleagues' later reading would give the answer away.
    With a `focus`, it falls where it hides a fifth of those readers' reading.
    """
    cut = _cut([activities[reader] for reader in focus or activities])
    split = Split({}, {}, cut)
    for reader, activity in activities.items():
        if cut is None:
            papers = sorted(activity.papers)
            chances = np.random.default_rng([seed, reader])
            hidden = set(chances.permutation(papers)[: round(len(papers) * HIDDEN_SHARE)].tolist())
        else:
            hidden = {paper for paper, at in _first_times(activity).items() if at > cut}
        kept = activity.papers - hidden
        split.visible[reader] = activity.part(kept, until=inf if cut is None else cut)
        if hidden and kept:
            evidence = activity.part(hidden).evidence()
            gains = zip(evidence.papers.tolist(), evidence.weights.tolist(), strict=True)
            split.hidden[reader] = dict(gains)
    return split


def _cut(activities: list[Activity]) -> float | None:
    times = [at for activity in activities for at in _first_times(activity).values()]
    readings = sum(len(activity.papers) for activity in activities)
    if not times or len(times) < min(readings / 2, AMPLE_TIMES):
        return None
    cut = float(np.quantile(times, 1 - HIDDEN_SHARE, method="lower"))
    # An import may have stamped everything with one time.
    return cut if cut < max(times) else None


def _first_times(activity: Activity) -> dict[int, float]:
    times = {opening.paper: opening.at for opening in reversed(activity.openings)}
    for paper, rated in activity.ratings.items():
        if rated.at is not None:
            times[paper] = min(rated.at, times.get(paper, inf))
    return times
