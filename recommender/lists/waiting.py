"""Getting stored lists for a page, and waiting briefly for the worker where that is worth it."""

import time
from datetime import datetime, timedelta

from django.db import connection, transaction
from django.db.models import F
from django.utils import timezone

from portal.accounts.models import Reader
from recommender.lists.models import PATIENCE, StoredLists
from recommender.lists.requesting import request_refresh
from recommender.lists.scopes import ALL

# After this, lists are redone to take in what other readers have read since.
SHELF_LIFE = timedelta(minutes=10)
LONGEST_WAIT_SECONDS = 2
POLL_SECONDS = 0.03


def stored_lists(reader: Reader, scope: str, last_arrival: datetime | None) -> StoredLists:
    """The whole catalogue's lists come at once, as they are. Narrower ones are worth a wait."""
    lists, _ = StoredLists.objects.get_or_create(reader=reader, scope=scope)
    now = timezone.now()
    lacks_papers = last_arrival is not None and last_arrival > lists.computed_at
    is_stale = lacks_papers or lists.computed_at < max(now - SHELF_LIFE, lists.outdated_at)
    if (is_stale and now - lists.wanted_at > PATIENCE) or not (lists.rankings or lists.is_updating):
        lists.wanted_at = now
        if scope != ALL or lacks_papers or not lists.rankings:
            lists.outdated_at = now
        with transaction.atomic():
            times = {"wanted_at": now, "outdated_at": lists.outdated_at}
            StoredLists.objects.filter(pk=lists.pk).update(**times)
            request_refresh(reader.pk)
    if scope != ALL and lists.is_updating:
        wait_for_lists(reader.pk, scope)
        return StoredLists.objects.filter(pk=lists.pk).first() or lists
    return lists


def wait_for_lists(reader_id: int, scope: str = ALL) -> None:
    """So that a change shows on the very next page."""
    if connection.in_atomic_block:
        return  # The worker cannot see the change yet.
    outdated = StoredLists.objects.filter(
        reader_id=reader_id, scope=scope, outdated_at__gt=F("computed_at")
    )
    deadline = time.monotonic() + LONGEST_WAIT_SECONDS
    while outdated.exists() and time.monotonic() < deadline:
        time.sleep(POLL_SECONDS)


def discard_lists(reader_id: int) -> None:
    """Show nothing more that came from the history as it was, even if the worker is down."""
    now = timezone.now()
    StoredLists.objects.filter(reader_id=reader_id).update(
        rankings={}, confidences={}, likenesses={}, computed_at=now, outdated_at=timezone.now()
    )
    request_refresh(reader_id)
