"""A reader's own say in how far each family of experts is trusted."""

from django.db import transaction

from portal.accounts.models import Reader
from portal.signals import activity_changed
from recommender.confidences.models import PinnedConfidence


@transaction.atomic
def pin_confidence(reader: Reader, family: str, term: int) -> None:
    reader.pinned_confidences.update_or_create(family=family, defaults={"term": term})
    activity_changed.send(sender=PinnedConfidence, reader_id=reader.pk)


@transaction.atomic
def unpin_confidence(reader: Reader, family: str) -> None:
    reader.pinned_confidences.filter(family=family).delete()
    activity_changed.send(sender=PinnedConfidence, reader_id=reader.pk)
