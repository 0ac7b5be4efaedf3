from collections.abc import Collection

from django_q.models import Failure, OrmQ

from portal.jobs.models import PendingJob
from portal.jobs.queueing import RUN_JOB, Queue, job_key


def cancel_jobs(queue: Queue, subjects: Collection[int]) -> None:
    """Drop the queue's waiting and failed jobs whose first id is among `subjects`."""

    def is_doomed(_job: str, subject: int | None = None, *_ids: int) -> bool:
        return subject in subjects

    for task in OrmQ.objects.filter(key=queue):
        if task.func() == RUN_JOB and is_doomed(*task.args()):
            PendingJob.objects.filter(key=job_key(*task.args())).delete()
            task.delete()
    for failure in Failure.objects.filter(cluster=queue, func=RUN_JOB):
        if is_doomed(*failure.args):
            failure.delete()
