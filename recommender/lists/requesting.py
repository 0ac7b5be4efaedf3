"""Asking the worker for fresh lists. Jobs go by name, so the web server never loads the maths."""

from datetime import timedelta

from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils import timezone

from portal.accounts.models import Reader
from portal.jobs.queueing import Queue, request_job
from portal.jobs.schedules import repeat_job
from portal.revisions.models import Revision
from portal.signals import activity_changed, lists_changed, meanings_added, papers_changed
from portal.sql import execute
from recommender.community.models import MEMBERS
from tracking.signals import history_imported, thresholds_changed

REFRESH_READER = "recommender.lists.refreshing.refresh_reader"
REFRESH_EVERYONE = "recommender.lists.refreshing.refresh_everyone"
REBUILD_READERS = "recommender.lists.refreshing.rebuild_readers"
LEARN = "recommender.lessons.learning.learn_if_stale"
OUTDATE = "UPDATE recommender_storedlists SET outdated_at = %s WHERE reader_id = %s"

repeat_job(LEARN, every=timedelta(minutes=30))


def request_refresh(reader_id: int) -> None:
    request_job(Queue.READERS, REFRESH_READER, reader_id)


@receiver([activity_changed, lists_changed])
def refresh_after_change(reader_id: int | None = None, **_: object) -> None:
    if reader_id is None:
        request_refresh_of_everyone()
    else:
        execute(OUTDATE, timezone.now(), reader_id)
        request_refresh(reader_id)


@receiver([papers_changed, meanings_added, history_imported])
def request_refresh_of_everyone(**_: object) -> None:
    request_job(Queue.BULK, REFRESH_EVERYONE)


@receiver(thresholds_changed)
def mine_again(**_: object) -> None:
    request_job(Queue.BULK, REBUILD_READERS)


@receiver(post_delete, sender=Reader)
def drop_member(**_: object) -> None:
    Revision.start_epoch(MEMBERS)
    request_refresh_of_everyone()
