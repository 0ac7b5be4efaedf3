from collections.abc import Sequence
from typing import Any

from django.db import connection


def execute_many(sql: str, rows: Sequence[Sequence[Any]]) -> int:
    """Returns how many rows were written. Several times faster than `bulk_create`."""
    if not rows:
        return 0
    with connection.cursor() as cursor:
        cursor.executemany(sql, rows)
        return int(cursor.rowcount)
