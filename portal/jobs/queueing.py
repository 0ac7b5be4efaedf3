"""Background jobs on django-q2's queues. Jobs take ids, and are harmless to run twice."""

from collections.abc import Callable
from enum import StrEnum

from django.db import transaction
from django.db.models import F
from django.utils.module_loading import import_string
from django_q.tasks import async_task

from portal.jobs.models import PendingJob


class Queue(StrEnum):
    # Separate, so that a reader's refresh never waits behind bulk work.
    READERS = "readers"
    BULK = "bulk"


def job_key(job: str, *ids: int) -> str:
    return ":".join([job, *map(str, ids)])


@transaction.atomic(savepoint=False)
def request_job(queue: Queue, job: str, *ids: int) -> None:
    """Queue the function with the dotted name `job`, unless that call is already waiting."""
    key = job_key(job, *ids)
    # The update locks the mark: a worker cannot start before the caller's writes are visible.
    if PendingJob.objects.filter(key=key).update(requested_at=F("requested_at")):
        return
    PendingJob.objects.bulk_create([PendingJob(key=key)], ignore_conflicts=True)
    async_task(f"{__name__}.run_job", job, *ids, cluster=queue.value, task_name=key[-100:])


def run_job(job: str, *ids: int) -> None:
    # Unmark first: what changes while the job runs must queue it again.
    PendingJob.objects.filter(key=job_key(job, *ids)).delete()
    function: Callable[..., object] = import_string(job)
    function(*ids)
