"""Asking the worker for vectors. The job goes by name, so the web server never loads the model."""

from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import post_migrate
from django.dispatch import receiver
from django_q.models import Schedule

from portal.jobs.queueing import Queue, request_job
from portal.signals import papers_changed


@receiver(papers_changed)
def request_filling(**_: object) -> None:
    if settings.EMBEDDING_MODEL:
        request_job(Queue.BULK, "tracking.embedding.filling.fill_some")


@receiver(post_migrate)
def schedule_filling(sender: AppConfig, **_: object) -> None:
    """So that a worker takes up a changed model, or one that failed, with no paper changing."""
    if sender.name == "tracking":
        Schedule.objects.get_or_create(
            name="Embed papers",
            func=f"{__name__}.request_filling",
            cluster=Queue.BULK.value,
            schedule_type=Schedule.MINUTES,
            minutes=1,
        )
