"""Turning a scope, and what a reader has ruled out, into the ranking function's arguments."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from portal.maths.arrays import Mask
from portal.papers.models import Paper
from recommender.dismissals.models import Dismissal
from recommender.lists.scopes import Scope
from recommender.maths.taste import Taste
from tracking.maths.activity import Activity
from tracking.maths.profiles import count_profile
from tracking.mining.models import MiningThresholds
from tracking.steering.mutes import muted_paper_ids


def candidates_in(taste: Taste, scope: Scope, excluding: Iterable[int] = ()) -> Mask:
    reader, published = taste.member.reader, taste.catalogue.published
    dated = (published >= scope.first_day.toordinal()) & (published <= scope.last_day.toordinal())
    if scope.arrived_after:
        dated &= _mask(Paper.objects.filter(scope.condition).values_list("pk", flat=True), taste)
    dismissed = Dismissal.objects.filter(reader_id=reader).values_list("paper", flat=True)
    ruled_out = _mask([*dismissed, *muted_paper_ids(reader), *excluding], taste)
    candidates: Mask = dated & taste.unread & ~ruled_out
    return candidates


def narrowed(taste: Taste, scope: Scope) -> Taste:
    """For a collection, the taste of someone who has read just that."""
    if scope.collection is None:
        return taste
    papers = set(scope.collection.entries.values_list("paper", flat=True))
    activity = Activity(
        library=papers, ratings=taste.activity.part(papers | taste.activity.rated_bad).ratings
    )
    thresholds = MiningThresholds.current().values()
    profile = count_profile(activity, taste.catalogue.categories.of, thresholds)
    member = replace(taste.member, evidence=activity.evidence(), profile=profile)
    return replace(taste, member=member, activity=activity, curated=())


def _mask(papers: Iterable[int], taste: Taste) -> Mask:
    numbers = np.fromiter(papers, int)
    mask = np.zeros(len(taste.catalogue), bool)
    mask[numbers[numbers < len(mask)]] = True
    return mask
