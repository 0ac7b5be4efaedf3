"""Asking the worker for vectors. The job goes by name, so the web server never loads the model."""

from datetime import timedelta

from django.conf import settings
from django.dispatch import receiver

from portal.jobs.queueing import Queue, request_job
from portal.jobs.schedules import repeat_job
from portal.signals import papers_changed


@receiver(papers_changed)
def request_filling(**_: object) -> None:
    if settings.EMBEDDING_MODEL:
        request_job(Queue.BULK, "tracking.embedding.filling.fill_some")


# So that a worker takes up a changed model, or one that failed, with no paper changing.
repeat_job(f"{__name__}.request_filling", every=timedelta(minutes=1))
