from typing import Any

from django.dispatch import receiver

from portal.signals import reader_deactivated
from recommender.digest.models import Feed, Subscription


@receiver(reader_deactivated)
def end_digest_and_feed(reader_id: int, **_: Any) -> None:
    Subscription.objects.filter(reader=reader_id).delete()
    Feed.objects.filter(reader=reader_id).delete()
