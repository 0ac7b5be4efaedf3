"""Runs the tasks and schedules of one django-q2 queue, one at a time."""

import logging
import time
from typing import Any, NoReturn

from django.db import Error, close_old_connections, connection
from django.utils import timezone
from django.utils.module_loading import import_string
from django_q.brokers import get_broker
from django_q.conf import Conf
from django_q.models import Failure
from django_q.monitor import save_task
from django_q.scheduler import scheduler

from portal.jobs.claims import Claim, claim_next
from portal.jobs.queueing import Queue, recover_lost_jobs
from portal.jobs.schedules import store_schedules
from portal.serving.logs import discreet_traceback
from portal.status.heartbeat import start_heartbeat

UPKEEP_SECONDS = 30
RECONNECT_SECONDS = 1

logger = logging.getLogger(__name__)


def work(queue: Queue) -> NoReturn:
    start_heartbeat(queue.value)
    next_upkeep = time.monotonic()
    connected = True
    while True:
        try:
            if time.monotonic() >= next_upkeep:
                do_upkeep(queue)
                next_upkeep = time.monotonic() + UPKEEP_SECONDS
            if not run_next_task(queue):
                time.sleep(Conf.POLL)
            connected = True
        except Error as error:
            if connected:
                logger.warning("The %s worker is waiting for the database: %s", queue, error)
            connected = False
            connection.close()
            time.sleep(RECONNECT_SECONDS)


def do_upkeep(queue: Queue) -> None:
    recover_lost_jobs()
    if queue is Queue.BULK:
        store_schedules()
    scheduler(get_broker(queue.value))


def run_next_task(queue: Queue) -> bool:
    """Returns whether there was one."""
    if not (claim := claim_next(queue)):
        return False
    success, result = _attempt(claim)
    if not success:
        logger.error("%s failed: %s", claim.task["name"], result)
    outcome = {"success": success, "result": result, "stopped": timezone.now()}
    save_task(claim.task | outcome | {"cluster": queue.value}, get_broker(queue.value))
    if success and claim.task["attempt"] > 1:
        # django-q2 keeps no successes, and so would leave the earlier attempt listed as failed.
        Failure.objects.filter(pk=claim.task["id"]).delete()
    # Otherwise the lease runs out, which is the pause before the next attempt.
    if success or claim.task["attempt"] >= Conf.MAX_ATTEMPTS:
        claim.finish()
    return True


def _attempt(claim: Claim) -> tuple[bool, Any]:
    task = claim.task
    if task["attempt"] > Conf.MAX_ATTEMPTS:
        return False, "Its worker was killed, or ran out of time, on the last attempt."
    try:
        function = task["func"] if callable(task["func"]) else import_string(task["func"])
        with claim.kept_alive(task.get("timeout") or Conf.TIMEOUT):
            return True, function(*task["args"], **task["kwargs"])
    except KeyboardInterrupt:
        connection.close()  # It may have been stopped in the middle of a query.
        claim.give_back()
        raise
    except Exception as error:
        return False, discreet_traceback(error)
    finally:
        close_old_connections()
