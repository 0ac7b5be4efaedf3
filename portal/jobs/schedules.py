"""Jobs that repeat, as django-q2 schedules on the bulk queue."""

from datetime import timedelta

from django_q.models import Schedule

from portal.jobs.queueing import RUN_JOB, Queue

_periods: dict[str, timedelta] = {}


def repeat_job(job: str, every: timedelta) -> None:
    """Call while Django starts. The worker stores the schedule, and first runs it at once."""
    _periods[job] = every


def store_schedules() -> None:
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
