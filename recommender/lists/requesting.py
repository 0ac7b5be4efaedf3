"""Asking the worker for fresh lists. Jobs go by name, so the web server never loads the maths."""

from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils import timezone

from portal.accounts.models import Reader
from portal.jobs.queueing import Queue, request_job
from portal.revisions.models import Revision
from portal.signals import activity_changed, lists_changed, papers_changed
from recommender.community.models import MEMBERS
from recommender.lists.models import StoredLists
from tracking.signals import history_imported, thresholds_changed

JOBS = "recommender.lists.refreshing"


def request_refresh(reader_id: int) -> None:
    request_job(Queue.READERS, f"{JOBS}.refresh_reader", reader_id)


@receiver([activity_changed, lists_changed])
def refresh_after_change(reader_id: int | None = None, **_: object) -> None:
    if reader_id is None:
        refresh_everyone()
    else:
        StoredLists.objects.filter(reader_id=reader_id).update(outdated_at=timezone.now())
        request_refresh(reader_id)


@receiver([papers_changed, history_imported])
def refresh_everyone(**_: object) -> None:
    request_job(Queue.BULK, f"{JOBS}.refresh_everyone")


@receiver(thresholds_changed)
def mine_again(**_: object) -> None:
    request_job(Queue.BULK, f"{JOBS}.rebuild_readers")


@receiver(post_delete, sender=Reader)
def forget_reader(**_: object) -> None:
    Revision.start_epoch(MEMBERS)
    refresh_everyone()
