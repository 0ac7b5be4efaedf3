"""Jobs for the worker's tests."""

import os
import time

from django.conf import settings

from portal.jobs.claims import claim_next
from portal.jobs.queueing import Queue

calls = []


def note(*ids):
    calls.append(ids)


def fail():
    raise RuntimeError("out of order")


def get_interrupted():
    raise KeyboardInterrupt


def outlast_a_lease():
    time.sleep(1.5)
    calls.append(claim_next(Queue.READERS))


def report_process():
    (settings.DATA_DIR / f"worker-{os.getpid()}").touch()
