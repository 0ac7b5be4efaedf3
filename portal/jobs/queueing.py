"""Background jobs on django-q2's queues. Jobs take ids, and are harmless to run twice."""

from collections.abc import Callable
from enum import StrEnum

from django.db import transaction
from django.utils import timezone
from django.utils.module_loading import import_string
from django_q.brokers.orm import ORM
from django_q.models import OrmQ
from django_q.tasks import async_task

from portal.jobs.models import PendingJob
from portal.sql import execute

RUN_JOB = f"{__name__}.run_job"
MARK = "INSERT INTO portal_pendingjob (key, requested_at) VALUES (%s, %s) ON CONFLICT DO NOTHING"
ENQUEUE = "INSERT INTO django_q_ormq (key, payload, lock) VALUES (%s, %s, %s)"
TOUCH_MARK = "UPDATE portal_pendingjob SET requested_at = requested_at WHERE key = %s"


class Queue(StrEnum):
    # Separate, so that a reader's refresh never waits behind an upload, nor that behind bulk work.
    READERS = "readers"
    UPLOADS = "uploads"
    BULK = "bulk"


class _Broker(ORM):
    """django-q2's own, without the ORM: nearly every paper that is opened queues a job."""

    def enqueue(self, task: str) -> None:
        execute(ENQUEUE, self.list_key, task, timezone.now())


def job_key(job: str, *ids: int) -> str:
    return ":".join([job, *map(str, ids)])


@transaction.atomic(savepoint=False)
def request_job(queue: Queue, job: str, *ids: int) -> None:
    """Queue the function with the dotted name `job`, unless that call is already waiting."""
    key = job_key(job, *ids)
    # The update locks the mark: a worker cannot start before the caller's writes are visible.
    if execute(TOUCH_MARK, key):
        return
    execute(MARK, key, timezone.now())
    _enqueue(queue, job, *ids)


def waiting_calls(job: str) -> list[list[int]]:
    """The ids of each call of the job that has not begun."""
    keys = PendingJob.objects.filter(key__startswith=job).values_list("key", flat=True)
    return [ids for name, ids in map(_parse_key, keys) if name == job]


def note_begun(job: str, *ids: int) -> None:
    """What changes from now on must queue the job again."""
    PendingJob.objects.filter(key=job_key(job, *ids)).delete()


def run_job(job: str, *ids: int) -> None:
    note_begun(job, *ids)
    function: Callable[..., object] = import_string(job)
    function(*ids)


def recover_lost_jobs() -> None:
    """Clear marks whose task is gone or unreadable, as after a new secret key, and run them."""
    # Marks first: a mark is committed with its task, and deleted before it.
    if not (marked := set(PendingJob.objects.values_list("key", flat=True))):
        return
    queued = {job_key(*row.args()) for row in OrmQ.objects.iterator() if row.func() == RUN_JOB}
    for key in marked - queued:
        with transaction.atomic():
            deleted, _ = PendingJob.objects.filter(key=key).delete()
            if deleted:
                # Its queue is unknown. It goes unmarked, so a new request need not wait for it.
                job, ids = _parse_key(key)
                _enqueue(Queue.BULK, job, *ids)


def _parse_key(key: str) -> tuple[str, list[int]]:
    job, *ids = key.split(":")
    return job, [*map(int, ids)]


def _enqueue(queue: Queue, job: str, *ids: int) -> None:
    name = job_key(job, *ids)[-100:]
    async_task(RUN_JOB, job, *ids, cluster=queue.value, task_name=name, broker=_Broker(queue.value))
