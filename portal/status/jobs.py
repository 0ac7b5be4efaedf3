"""Workers, queues and failed tasks. A task's arguments are never shown: they may name a reader."""

import re
from collections import defaultdict
from datetime import timedelta

from django.db import transaction
from django.db.models import Count, Min, Q
from django.template.defaultfilters import pluralize
from django.utils import timezone
from django_q.models import Failure, OrmQ

from portal.jobs.queueing import RUN_JOB, Queue, request_job
from portal.status.findings import Finding, ago
from portal.status.heartbeat import SILENT_AFTER
from portal.status.models import Heartbeat

WORK = {
    Queue.READERS: "Refreshing readers’ lists",
    Queue.UPLOADS: "Reading uploads",
    Queue.BULK: "Harvests, backups and learning",
}
LONGEST_WAIT = {
    Queue.READERS: timedelta(minutes=15),
    Queue.UPLOADS: timedelta(hours=2),
    Queue.BULK: timedelta(hours=12),
}
FAILURES_READ = 500
ERROR_CLASS = re.compile(r"^Traceback .*\n(?: .*\n)+([\w.]+)", re.MULTILINE)


def check_workers() -> Finding:
    heard_since = timezone.now() - SILENT_AFTER
    heartbeats = list(Heartbeat.objects.order_by("seen_at"))
    details, stopped = [], []
    for queue in Queue:
        own = [heartbeat for heartbeat in heartbeats if heartbeat.role == queue]
        if hosts := sorted(each.host for each in own if each.seen_at > heard_since):
            state = f"running on {', '.join(hosts)}"
        else:
            state = f"stopped, last seen {ago(own[-1].seen_at)}" if own else "not running"
            stopped.append(queue)
        details.append(f"{WORK[queue]} (`{queue}`): {state}.")
    if not stopped:
        return Finding("workers", "Every queue has a worker.", details=details)
    queues = f"queue{pluralize(len(stopped))}"
    return Finding(
        "workers",
        f"No worker is running for the {', '.join(stopped)} {queues}.",
        "Restart `paperkin serve` or, if you run workers apart from it, `paperkin worker` or each "
        "`paperkin qcluster`. Pages still work meanwhile, and waiting jobs are kept.",
        details,
        is_fault=True,
    )


def check_queues() -> Finding:
    now = timezone.now()
    # A waiting task's lock is the time that it was queued; a running one's lies ahead.
    is_waiting = Q(lock__lte=now)
    details, is_late = [], False
    for queue in Queue:
        tasks = OrmQ.objects.filter(key=queue).aggregate(
            total=Count("pk"),
            waiting=Count("pk", filter=is_waiting),
            oldest=Min("lock", filter=is_waiting),
        )
        if tasks["total"]:
            running = tasks["total"] - tasks["waiting"]
            oldest = f", the oldest queued {ago(tasks['oldest'])}" if tasks["oldest"] else ""
            details.append(
                f"{WORK[queue]}: {running} running, {tasks['waiting']:,} waiting{oldest}."
            )
            is_late |= bool(oldest) and now - tasks["oldest"] > LONGEST_WAIT[queue]
    if is_late:
        remedy = (
            "See that the workers are running. If they are, and the number waiting does not fall, "
            "restart Paperkin: no job is lost."
        )
        return Finding("queues", "Jobs have waited too long.", remedy, details, is_fault=True)
    summary = "Jobs are waiting no longer than usual." if details else "Nothing is waiting."
    return Finding("queues", summary, details=details)


def check_failures() -> Finding:
    if not (count := Failure.objects.count()):
        return Finding("failed tasks", "None in the last 30 days.")
    alike = defaultdict(list)
    for failure in Failure.objects.order_by("-stopped")[:FAILURES_READ]:
        job = failure.args[0] if failure.func == RUN_JOB else failure.func
        # Only the error's class: under qcluster its message is stored too, and may quote a paper.
        errors = ERROR_CLASS.findall(str(failure.result))
        alike[job, errors[-1] if errors else "an interruption"].append(failure.stopped)
    details = [
        f"`{job}` ended in {error} {len(times)} time{pluralize(len(times))}, last {ago(times[0])}."
        for (job, error), times in alike.items()
    ]
    remedy = (
        "Mend any other fault on this page, then run them again, which is always safe. "
        "If they come back, report it with the traceback from the worker’s log."
    )
    summary = f"{count:,} task{pluralize(count)} failed."
    return Finding("failed tasks", summary, remedy, details, is_fault=True)


def retry_failures() -> None:
    for failure in Failure.objects.all():
        with transaction.atomic():
            if failure.func == RUN_JOB:
                request_job(Queue(failure.cluster or Queue.BULK), *failure.args)
            failure.delete()
