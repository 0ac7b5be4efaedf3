"""When harvests run. Checking often for what is due suits a laptop that sleeps."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from portal.harvesting.models import Source, SourceQuerySet
from portal.jobs.queueing import Queue, request_job
from portal.jobs.schedules import repeat_job

TAKE_TURN = "portal.harvesting.turns.take_turn"


def request_due_harvests() -> None:
    if not settings.DEMO:
        for source_id in Source.objects.due().values_list("pk", flat=True):
            request_job(Queue.BULK, TAKE_TURN, source_id)


def harvest_now(sources: SourceQuerySet) -> None:
    sources.update(due_at=timezone.now(), is_paused=False, error="")
    request_due_harvests()


repeat_job(f"{__name__}.request_due_harvests", every=timedelta(minutes=5))
