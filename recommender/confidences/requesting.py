"""Deciding when a reader's confidences are worth learning again."""

from datetime import timedelta

from django.utils import timezone

from portal.jobs.queueing import Queue, request_job
from recommender.confidences.models import ReaderConfidences, SiteConfidences

FEWEST_PAPERS = 30
FEWEST_NEW_PAPERS = 10
# A replay rebuilds the whole site, so readers who fall due within this time share one.
REST = timedelta(minutes=15)


def learn_when_due(reader_id: int, papers_read: int) -> None:
    if papers_read < FEWEST_PAPERS:
        return
    learnt, _ = ReaderConfidences.objects.get_or_create(reader_id=reader_id)
    if papers_read < learnt.papers_read + FEWEST_NEW_PAPERS:
        return
    ReaderConfidences.objects.filter(reader_id=reader_id, is_due=False).update(is_due=True)
    last_batch = SiteConfidences.current().readers_learnt_at
    if last_batch is None or timezone.now() - last_batch >= REST:
        request_job(Queue.BULK, "recommender.confidences.learning.learn_due_readers")
