"""Jobs that repeat, as django-q2 schedules on the bulk queue."""

from datetime import timedelta

from django.db import transaction
from django.dispatch import receiver
from django_q.models import Schedule
from django_q.signals import post_spawn

from portal.jobs.queueing import RUN_JOB, Queue
from portal.revisions.models import Revision

SCHEDULES = "schedules"

_periods: dict[str, timedelta] = {}


def repeat_job(job: str, every: timedelta) -> None:
    """Call while Django starts. The worker stores the schedule, and first runs it at once."""
    _periods[job] = every


@receiver(post_spawn)
@transaction.atomic
def store_schedules(**_: object) -> None:
    """Our worker calls this, and django-q2's cluster signals it."""
    # The counter's lock makes hosts take turns, or each would add the same schedule.
    Revision.advance(SCHEDULES)
    wanted = {(job, every // timedelta(minutes=1)) for job, every in _periods.items()}
    ours = Schedule.objects.filter(func=RUN_JOB)
    stored = set(ours.values_list("name", "minutes"))
    for job, minutes in stored - wanted:
        ours.filter(name=job, minutes=minutes).delete()
    for job, minutes in wanted - stored:
        Schedule.objects.create(
            name=job,
            func=RUN_JOB,
            args=repr((job,)),
            cluster=Queue.BULK.value,
            schedule_type=Schedule.MINUTES,
            minutes=minutes,
        )
