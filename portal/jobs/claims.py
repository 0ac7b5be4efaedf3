"""Who runs a queued task. A claim is a short lease, so a dead worker's task soon comes back."""

import logging
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db import Error, connection
from django.utils import timezone
from django_q.models import OrmQ
from django_q.signing import BadSignature, SignedPackage

from portal.jobs.queueing import Queue

LEASE = timedelta(seconds=25)
RENEWAL_SECONDS = 5.0

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Claim:
    row: OrmQ
    task: dict[str, Any]

    def renew(self) -> None:
        OrmQ.objects.filter(pk=self.row.pk).update(lock=timezone.now() + LEASE)

    def give_back(self) -> None:
        """Return the task as it was found, with this attempt not counted."""
        OrmQ.objects.filter(pk=self.row.pk).update(lock=timezone.now(), payload=self.row.payload)

    def finish(self) -> None:
        self.row.delete()

    @contextmanager
    def kept_alive(self, timeout: float) -> Iterator[None]:
        """Renew the lease meanwhile. Past `timeout` seconds, end the process."""
        done = threading.Event()
        deadline = time.monotonic() + timeout

        def keep_renewing() -> None:
            while not done.wait(RENEWAL_SECONDS):
                if time.monotonic() > deadline:
                    # Nothing gentler stops a thread on every platform. The supervisor restarts us.
                    logger.error("%s ran for over %s seconds.", self.task["name"], timeout)
                    os._exit(1)
                with suppress(Error):
                    self.renew()
                connection.close()

        threading.Thread(target=keep_renewing, daemon=True).start()
        try:
            yield
        finally:
            done.set()


def claim_next(queue: Queue) -> Claim | None:
    """Take the oldest task that no one holds."""
    while row := OrmQ.objects.filter(key=queue, lock__lte=timezone.now()).order_by("pk").first():
        try:
            task = SignedPackage.loads(row.payload)
        except BadSignature:
            logger.warning("Dropped a task that was queued under another secret key.")
            row.delete()
            continue
        # Counted before the run, so that a task which kills its worker is counted too.
        task["attempt"] = task.get("attempt", 0) + 1
        # Of two workers that read the same row, only one still finds its lock unchanged.
        unclaimed = OrmQ.objects.filter(pk=row.pk, lock=row.lock)
        if unclaimed.update(lock=timezone.now() + LEASE, payload=SignedPackage.dumps(task)):
            return Claim(row, task)
    return None
