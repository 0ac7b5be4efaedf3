"""The categories that a reader says they care about."""

from collections.abc import Collection

from django.db import transaction

from portal.accounts.models import Reader
from portal.categories.models import Category
from portal.signals import activity_changed
from tracking.steering.models import PickedCategory


@transaction.atomic
def pick_categories(reader: Reader, categories: Collection[Category]) -> None:
    """These replace the reader's earlier picks."""
    reader.picked_categories.all().delete()
    PickedCategory.objects.bulk_create(
        (PickedCategory(reader=reader, category=category) for category in categories),
        ignore_conflicts=True,
    )
    activity_changed.send(sender=PickedCategory, reader_id=reader.pk)
