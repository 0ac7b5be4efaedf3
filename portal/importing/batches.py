"""Bulk writing that leaves room for the site's other writers."""

import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from django.db import connection, transaction

from portal.importing.report import UnreadableFile

Item = TypeVar("Item")

TRANSACTION_SECONDS = 0.1
SMALLEST_BATCH = 300
LARGEST_BATCH = 5000
# SQLite's waiting writers poll rather than queue, so the lock must be free for a share of the time.
BREATH_SHARE = 0.3


def write_in_batches(items: Iterable[Item], write: Callable[[list[Item]], None]) -> None:
    """Call `write` in short transactions. If the file breaks off, what came before is written."""
    remaining = iter(items)
    size, resume_at = SMALLEST_BATCH, 0.0
    while True:
        batch, error = _take(remaining, size)
        if batch:
            if connection.vendor == "sqlite":
                time.sleep(max(0.0, resume_at - time.perf_counter()))
            with transaction.atomic():
                started = time.perf_counter()
                write(batch)
            spent = time.perf_counter() - started
            resume_at = time.perf_counter() + spent * BREATH_SHARE
        if error:
            raise error
        if len(batch) < size:
            return
        fitting = int(size * TRANSACTION_SECONDS / spent)
        size = max(SMALLEST_BATCH, min(fitting, 2 * size, LARGEST_BATCH))


def _take(items: Iterator[Item], count: int) -> tuple[list[Item], UnreadableFile | None]:
    batch = []
    try:
        for item in items:
            batch.append(item)
            if len(batch) == count:
                break
    except UnreadableFile as error:
        return batch, error
    return batch, None
