import time
from contextlib import suppress
from typing import Any

from django.core.management.base import CommandParser

from portal.jobs.processes import interrupt_on_termination, running_workers
from portal.jobs.queueing import Queue
from portal.management.base import SiteCommand


class Command(SiteCommand):
    help = "Run background jobs without the web server. `serve` does both."

    def add_arguments(self, parser: CommandParser) -> None:
        names = [queue.value for queue in Queue]
        parser.add_argument("--queue", choices=names, help="only this queue (default: all)")

    def handle(self, *, queue: str | None, **options: Any) -> None:
        queues = [Queue(queue)] if queue else list(Queue)
        interrupt_on_termination()
        with suppress(KeyboardInterrupt), running_workers(queues):
            self.say(f"Running jobs for: {', '.join(queues)}. Stop with Ctrl-C.")
            while True:
                time.sleep(3600)
