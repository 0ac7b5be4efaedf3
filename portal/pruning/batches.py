from collections.abc import Iterator
from typing import Any

from django.db.models import Model, QuerySet

from portal.importing.batches import write_in_batches

KEYS_AT_ONCE = 5000


def delete_in_batches(doomed: QuerySet[Model]) -> None:
    # Filtered again in the transaction, since a row may have been put to use meanwhile.
    def delete(keys: list[Any]) -> None:
        doomed.filter(pk__in=keys).delete()

    write_in_batches(keys_of(doomed), delete)


def keys_of(rows: QuerySet[Model]) -> Iterator[Any]:
    """Unlike `iterator`, it keeps no cursor open while the caller writes."""
    remaining = keys = rows.order_by("pk").values_list("pk", flat=True)
    while page := list(remaining[:KEYS_AT_ONCE]):
        yield from page
        remaining = keys.filter(pk__gt=page[-1])
