"""The job that the worker runs for a source that is due."""

from portal.harvesting.models import Source
from portal.harvesting.requesting import TAKE_TURN
from portal.harvesting.running import harvest
from portal.importing.report import Report
from portal.jobs.queueing import Queue, request_job

TURN_SECONDS = 20


def take_turn(source_id: int) -> None:
    """A long harvest goes to the back of the queue after each turn, so other jobs proceed."""
    due = Source.objects.due().filter(pk=source_id)
    if due.exists() and harvest(source_id, Report(), seconds=TURN_SECONDS) and due.exists():
        request_job(Queue.BULK, TAKE_TURN, source_id)
