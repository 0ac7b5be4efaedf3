"""One spawned process per queue, kept running. Nothing forks, so every platform is alike."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.process import BaseProcess

import django

STOP_SECONDS = 2
RESTART_SECONDS = 1
BULK_NICENESS = 10
WINDOWS_BELOW_NORMAL_PRIORITY = 0x4000

logger = logging.getLogger(__name__)


@contextmanager
def running_workers(queues: Iterable[str]) -> Iterator[None]:
    workers = {str(queue): _start(str(queue)) for queue in queues}
    stopping = threading.Event()

    def replace_the_dead() -> None:
        while not stopping.wait(RESTART_SECONDS):
            for queue, worker in workers.items():
                if not worker.is_alive():
                    logger.error("Restarting the %s worker (exit %s).", queue, worker.exitcode)
                    workers[queue] = _start(queue)

    supervisor = threading.Thread(target=replace_the_dead, daemon=True)
    supervisor.start()
    try:
        yield
    finally:
        stopping.set()
        supervisor.join()
        for worker in workers.values():
            worker.terminate()
        for worker in workers.values():
            worker.join(STOP_SECONDS)
            worker.kill()


def interrupt_on_termination() -> None:
    """Treat SIGTERM as Ctrl-C, so that `finally` blocks run."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)


def exit_with_parent() -> None:
    """End this process when its parent does, even if that was killed outright."""

    def watch(parent: BaseProcess) -> None:
        parent.join()
        os._exit(1)

    if parent := multiprocessing.parent_process():
        threading.Thread(target=watch, args=[parent], daemon=True).start()


def _start(queue: str) -> BaseProcess:
    worker = multiprocessing.get_context("spawn").Process(target=_work, args=[queue], name=queue)
    worker.start()
    return worker


def _work(queue: str) -> None:
    # Ctrl-C reaches every process in the terminal; the parent answers it for all.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    exit_with_parent()
    # django-q2 picks a queue's settings and schedules by this name when it is imported.
    os.environ["Q_CLUSTER_NAME"] = queue
    django.setup()
    from portal.jobs.queueing import Queue
    from portal.jobs.worker import work

    if queue == Queue.BULK:
        _lower_priority()
    with suppress(KeyboardInterrupt):
        interrupt_on_termination()
        work(Queue(queue))
    # Unloading the interpreter takes seconds at low priority on a busy machine.
    os._exit(0)


def _lower_priority() -> None:
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        this_process = c_void_p(-1)
        windll.kernel32.SetPriorityClass(this_process, WINDOWS_BELOW_NORMAL_PRIORITY)
    else:
        os.nice(BULK_NICENESS)
