"""Remembering what was recommended, so that a rating is credited to the list that earned it."""

import logging
from collections.abc import Mapping
from datetime import timedelta

from django.db import DatabaseError
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.utils import timezone

from portal.ratings.models import Rating
from tracking.impressions.models import Credit, Impression
from tracking.steering.pausing import is_paused

logger = logging.getLogger(__name__)

CREDIT_PERIOD = timedelta(days=7)
CREDIT_PAGES = 50


def record_impression(reader_id: int, shown: Mapping[int, tuple[str, str]]) -> None:
    """`shown` gives each paper's place and expert. Failing to write never fails the page."""
    try:
        if not is_paused(reader_id):
            Impression.objects.create(reader_id=reader_id, papers=dict(shown))
    except DatabaseError as error:
        logger.error("An impression was not recorded: %s", type(error).__name__)


@receiver(post_save, sender=Rating)
def credit_rating(instance: Rating, created: bool, **_: object) -> None:
    if not created:
        return
    pages = Impression.objects.filter(
        reader_id=instance.reader_id, shown_at__gte=timezone.now() - CREDIT_PERIOD
    ).order_by("-shown_at")
    for shown in pages.values_list("papers", flat=True)[:CREDIT_PAGES]:
        if earned := shown.get(str(instance.paper_id)):
            Credit.objects.create(rating=instance, place=earned[0], expert=earned[1])
            return
