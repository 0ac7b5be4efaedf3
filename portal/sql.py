"""Plain SQL, for bulk writes and for what runs on every page.

The ORM takes about ten times as long to build a small query as the database takes to answer it.
"""

from collections.abc import Sequence, Sized
from datetime import datetime
from typing import Any

from django.db import connection


def select(sql: str, *parameters: object) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, _adapted(parameters))
        return list(cursor.fetchall())


def execute(sql: str, *parameters: object) -> int:
    """Returns how many rows were written."""
    with connection.cursor() as cursor:
        cursor.execute(sql, _adapted(parameters))
        return int(cursor.rowcount)


def execute_many(sql: str, rows: Sequence[Sequence[Any]]) -> int:
    """Returns how many rows were written. Times must be adapted already."""
    if not rows:
        return 0
    with connection.cursor() as cursor:
        cursor.executemany(sql, rows)
        return int(cursor.rowcount)


def slots(values: Sized) -> str:
    """The inside of IN (...)."""
    return ", ".join(["%s"] * len(values)) or "NULL"


def _adapted(parameters: Sequence[object]) -> list[Any]:
    adapt_time = connection.ops.adapt_datetimefield_value
    return [adapt_time(each) if isinstance(each, datetime) else each for each in parameters]
