"""When digests go out. The job goes by name, so the web server never loads the maths."""

from datetime import timedelta

from portal.jobs.queueing import Queue, request_job
from portal.jobs.schedules import repeat_job

SEND_DUE = "recommender.digest.sending.send_due_digests"

repeat_job(SEND_DUE, every=timedelta(minutes=5))


def request_due_digests() -> None:
    request_job(Queue.BULK, SEND_DUE)
