"""Writes imported history. Each function returns how many rows it added or changed.

These are SQL because the ORM can neither make an upsert conditional nor count what it wrote.
"""

from collections.abc import Sequence
from datetime import datetime

from django.db import connection
from django.utils import timezone

from portal.library.models import LibraryEntry
from portal.ratings.models import Rating
from portal.sql import execute_many
from tracking.reading.models import View

KEEP = f"""
    INSERT INTO {LibraryEntry._meta.db_table} (reader_id, paper_id, added_at) VALUES (%s, %s, %s)
    ON CONFLICT (reader_id, paper_id) DO NOTHING"""
VIEW = f"""
    INSERT INTO {View._meta.db_table} AS stored (reader_id, paper_id, opened_at, seconds)
    VALUES (%s, %s, %s, %s)
    ON CONFLICT (reader_id, opened_at, paper_id) DO UPDATE SET seconds = excluded.seconds
    WHERE excluded.seconds > stored.seconds"""
# A rating with no time is older than any with one, which all those made on the site have.
RATE = f"""
    INSERT INTO {Rating._meta.db_table} AS stored (reader_id, paper_id, rated_at, value)
    VALUES (%s, %s, %s, %s)
    ON CONFLICT (reader_id, paper_id)
    DO UPDATE SET value = excluded.value, rated_at = excluded.rated_at
    WHERE excluded.rated_at > stored.rated_at
       OR (stored.rated_at IS NULL AND excluded.rated_at IS NOT NULL)
       OR (excluded.value <> stored.value
           AND (stored.rated_at IS NULL OR stored.rated_at = excluded.rated_at))"""


def write_library_entries(entries: Sequence[tuple[int, int]]) -> int:
    """Takes (reader, paper)."""
    now = _stored(timezone.now())
    return execute_many(KEEP, [(reader, paper, now) for reader, paper in entries])


def write_views(views: Sequence[tuple[int, int, datetime, int]]) -> int:
    """Takes (reader, paper, time, seconds)."""
    return execute_many(VIEW, _with_stored_times(views))


def write_ratings(ratings: Sequence[tuple[int, int, datetime | None, str]]) -> int:
    """Takes (reader, paper, time, value)."""
    return execute_many(RATE, _with_stored_times(ratings))


def _with_stored_times(
    rows: Sequence[tuple[int, int, datetime | None, int | str]],
) -> list[tuple[int, int, str | None, int | str]]:
    return [(reader, paper, _stored(time), value) for reader, paper, time, value in rows]


def _stored(time: datetime | None) -> str | None:
    return connection.ops.adapt_datetimefield_value(time)
