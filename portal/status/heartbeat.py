"""Each process notes in the database that it lives, so that any host can tell."""

import logging
import shutil
import socket
import threading
import time
from collections.abc import Callable
from datetime import timedelta
from functools import partial

from django.conf import settings
from django.db import Error, connection
from django.dispatch import receiver
from django.utils import timezone
from django_q.conf import Conf
from django_q.signals import post_spawn

from portal.serving.logs import discreet_traceback
from portal.status.models import Heartbeat

BEAT_SECONDS = 20
SILENT_AFTER = timedelta(seconds=90)

logger = logging.getLogger(__name__)


def beat(role: str) -> None:
    heartbeat = Heartbeat(
        role=role,
        host=socket.gethostname(),
        seen_at=timezone.now(),
        free_bytes=shutil.disk_usage(settings.DATA_DIR).free,
    )
    Heartbeat.objects.bulk_create(
        [heartbeat],
        update_conflicts=True,
        unique_fields=["role", "host"],
        update_fields=["seen_at", "free_bytes"],
    )


def start_heartbeat(queue: str) -> None:
    keep_doing(partial(beat, queue))


@receiver(post_spawn)
def start_heartbeat_under_qcluster(**_: object) -> None:
    start_heartbeat(Conf.CLUSTER_NAME)


def keep_doing(chore: Callable[[], None], *, after_seconds: float = 0) -> None:
    """In a thread of its own, so that a long job does not hold it up."""

    def repeat() -> None:
        time.sleep(after_seconds)
        while True:
            try:
                chore()
            except Error:
                logger.debug("The status could not be stored: the database is away.")
            except Exception as error:
                logger.error("The status could not be noted: %s", discreet_traceback(error))
            connection.close()
            time.sleep(BEAT_SECONDS)

    threading.Thread(target=repeat, daemon=True).start()
