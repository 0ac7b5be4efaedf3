from django.conf import settings
from django.db import models
from django.utils import timezone

from portal.ratings.models import Rating


class Impression(models.Model):
    """What one page recommended."""

    reader = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="impressions", db_index=False
    )
    shown_at = models.DateTimeField(default=timezone.now)
    # {paper number: [place, expert]}
    papers = models.JSONField()

    class Meta:
        indexes = [models.Index(fields=["reader", "-shown_at"], name="impression_latest")]


class Credit(models.Model):
    """Where a rated paper had been recommended, and by which expert."""

    rating = models.OneToOneField(Rating, models.CASCADE, primary_key=True, related_name="credit")
    place = models.CharField(max_length=40)
    expert = models.CharField(max_length=40)
