from __future__ import annotations

from datetime import date, datetime, time, timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone

from portal.papers.models import Paper

SENDING_TIME = time(7)
# Services announce a paper some days after the date that they give it.
ANNOUNCEMENT_LAG = timedelta(days=6)


class Frequency(models.IntegerChoices):
    """The days between digests."""

    NEVER = 0, "Never"
    DAILY = 1, "Every morning"
    WEEKLY = 7, "Once a week"


class SubscriptionQuerySet(models.QuerySet["Subscription"]):
    def due(self) -> SubscriptionQuerySet:
        wanted = self.exclude(frequency=Frequency.NEVER).exclude(address="")
        return wanted.filter(reader__is_active=True, due_at__lte=timezone.now())


class Subscription(models.Model):
    reader = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="subscription"
    )
    frequency = models.PositiveSmallIntegerField(choices=Frequency, default=Frequency.NEVER)
    # Set only by following a link that was mailed to it.
    address = models.EmailField(blank=True)
    unconfirmed_address = models.EmailField(blank=True)
    due_at = models.DateTimeField(default=timezone.now)
    # Attempts that failed in a row, and what counted as new at the first of them.
    failures = models.PositiveIntegerField(default=0)
    owed_since = models.DateField(null=True)

    objects = SubscriptionQuerySet.as_manager()

    def new_since(self) -> date:
        """The earliest publication date that the next digest takes."""
        return self.owed_since or (
            timezone.localdate() - timedelta(days=self.frequency) - ANNOUNCEMENT_LAG
        )

    def next_morning(self) -> datetime:
        """When the digest after today's is due."""
        day = timezone.localdate() + timedelta(days=self.frequency)
        return timezone.make_aware(datetime.combine(day, SENDING_TIME))


class SentPaper(models.Model):
    reader = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="sent_papers", db_index=False
    )
    paper = models.ForeignKey(Paper, models.CASCADE, related_name="sendings")
    sent_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["reader", "paper"], name="sent_once")]


class Feed(models.Model):
    """A reader's Atom feed. Its address is a secret, of which only the hash is stored."""

    reader = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="feed"
    )
    token_hash = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)
