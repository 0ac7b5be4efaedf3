"""The worker's jobs that run the genetic algorithm and store what it finds."""

from collections.abc import Collection, Mapping

from django.db import transaction
from django.utils import timezone

from portal.index.catalogue import current_catalogue
from recommender.community.roster import all_reader_ids
from recommender.confidences.models import ReaderConfidences, SiteConfidences
from recommender.confidences.reading import current_overrides, pins_of, site_confidences
from recommender.confidences.requesting import FEWEST_PAPERS
from recommender.lessons.storage import current_lessons
from recommender.lists.requesting import request_refresh
from recommender.maths.experts import DEFAULT_CONFIDENCES
from recommender.maths.replay import Replay
from recommender.maths.splitting import Split, split_history
from tracking.maths.activity import Activity
from tracking.mining.models import MiningThresholds
from tracking.reading.activity import load_activity


def learn_confidences() -> None:
    """Learn the site's confidences, then every reader's. The caller refreshes the lists."""
    activities = load_activity(all_reader_ids())
    split = split_history(activities)
    replay = _replay(split)
    fixed = current_overrides().fixed()
    site, progress = replay.fit_site(fixed)
    readers = {r for r, activity in activities.items() if len(activity.papers) >= FEWEST_PAPERS}
    # Those who began after the site's cut need a later one.
    newcomers = {reader for reader in readers if not split.visible[reader].papers}
    learnt = _fit(replay, readers - newcomers, site)
    if newcomers:
        learnt |= _fit(_replay(split_history(activities, focus=newcomers)), newcomers, site)
    prior = DEFAULT_CONFIDENCES | fixed
    moved = {family: term for family, term in site.items() if term != prior[family]}
    with transaction.atomic():
        _store_site(terms=moved, progress=progress, learnt_at=timezone.now())
        ReaderConfidences.objects.all().delete()
        _store_readers(learnt, activities)


def learn_due_readers() -> None:
    before = dict(ReaderConfidences.objects.filter(is_due=True).values_list("reader", "terms"))
    if not before:
        return
    _store_site(readers_learnt_at=timezone.now())
    activities = load_activity({*all_reader_ids(), *before})
    learnt = _fit(_replay(split_history(activities, focus=before)), before, site_confidences())
    _store_readers(learnt, activities)
    for reader, terms in learnt.items():
        if terms != before[reader]:
            request_refresh(reader)


def _replay(split: Split) -> Replay:
    thresholds = MiningThresholds.current().values()
    return Replay(current_catalogue(), split, thresholds, current_lessons().blend)


def _fit(
    replay: Replay, readers: Collection[int], site: Mapping[str, int]
) -> dict[int, dict[str, int]]:
    fixed = current_overrides().fixed
    return {r: replay.fit_reader(r, site, fixed(pins)) for r, pins in pins_of(readers).items()}


def _store_site(**fields: object) -> None:
    SiteConfidences.objects.update_or_create(pk=1, defaults=fields)


@transaction.atomic
def _store_readers(
    learnt: Mapping[int, dict[str, int]], activities: Mapping[int, Activity]
) -> None:
    # A reader may have been deleted while the replay ran.
    remaining = sorted(learnt.keys() & all_reader_ids())
    ReaderConfidences.objects.bulk_create(
        [
            ReaderConfidences(reader_id=r, terms=learnt[r], papers_read=len(activities[r].papers))
            for r in remaining
        ],
        update_conflicts=True,
        unique_fields=["reader"],
        update_fields=["terms", "papers_read", "is_due"],
    )
