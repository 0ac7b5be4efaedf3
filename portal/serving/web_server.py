"""Granian, in this process; it starts its own worker processes and replaces those that die."""

import gc
import signal
import sys
from importlib import import_module
from typing import Any

from django.conf import settings
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from granian.server import Server

from portal.jobs.processes import STOP_SECONDS, exit_with_parent
from portal.serving.address import Address

# Pages are bound by the processor; threads only cover waits for the database.
THREADS_PER_WORKER = 4


def serve_web(address: Address) -> None:
    """Serve until interrupted."""
    server = Server(
        "portal.wsgi",
        address=address.ip,
        port=address.port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        websockets=False,
        workers=1 if sys.platform == "win32" else settings.WEB_WORKERS,
        blocking_threads=THREADS_PER_WORKER,
        # An idle thread that ended would take its database connection with it.
        blocking_threads_idle_timeout=600,
        respawn_failed_workers=True,
        respawn_interval=0,
        workers_kill_timeout=STOP_SECONDS,
        log_level=LogLevels.error,
        log_dictconfig={"loggers": {"_granian": {"handlers": [], "propagate": True}}},
    )
    if sys.platform != "win32":
        # Granian reloads on a hang-up, and so would outlive its terminal. Respect nohup, though.
        ignored = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        on_hang_up = signal.SIG_IGN if ignored else server.signal_handler_interrupt
        server.on_startup(lambda: signal.signal(signal.SIGHUP, on_hang_up))
    server.serve(target_loader=load_application)


def load_application(module: str) -> Any:
    exit_with_parent()
    application = import_module(module).application
    import_module(settings.ROOT_URLCONF)
    # What is loaded by now lives for ever; not scanning it spares requests long pauses.
    gc.freeze()
    return application
