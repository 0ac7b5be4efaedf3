from __future__ import annotations

from datetime import date, timedelta
from typing import TypeVar

from django.db import models
from django.utils import timezone

Row = TypeVar("Row", bound=models.Model)

LONGEST_QUERY = 300


def take_lease(rows: models.QuerySet[Row], period: timedelta) -> bool:
    """Of the workers that ask for a row at once, one gets it. A dead worker's lease runs out."""
    now = timezone.now()
    return bool(rows.filter(held_until__lte=now).update(held_until=now + period))


def a_month_ago() -> date:
    return timezone.now().date() - timedelta(days=30)


class Gate(models.Model):
    """Lets one request at a time through to a service, from any worker on any host."""

    service = models.CharField(max_length=20, primary_key=True)
    held_until = models.DateTimeField(default=timezone.now)
    opens_at = models.DateTimeField(default=timezone.now)


class Kind(models.TextChoices):
    ARXIV = "arxiv", "arXiv category"
    BIORXIV = "biorxiv", "bioRxiv subject"
    MEDRXIV = "medrxiv", "medRxiv subject"
    JOURNAL = "journal", "Journal"
    AUTHOR = "author", "Author"
    TOPIC = "topic", "Topic"
    WORDS = "words", "Words"


class SourceQuerySet(models.QuerySet["Source"]):
    def active(self) -> SourceQuerySet:
        return self.filter(is_paused=False)

    def due(self) -> SourceQuerySet:
        return self.active().filter(due_at__lte=timezone.now())


class Source(models.Model):
    """Something that the site follows. A harvest is one pass over its pages since `covered_to`."""

    kind = models.CharField(max_length=10, choices=Kind)
    query = models.CharField(max_length=LONGEST_QUERY)
    first_day = models.DateField("fetch papers since", default=a_month_ago)
    is_paused = models.BooleanField("paused", default=False)
    # What OpenAlex knows the query as.
    name = models.TextField(blank=True, editable=False)
    works_filter = models.TextField(blank=True, editable=False)

    # Moves only when a harvest is complete, so that a failure skips nothing.
    covered_to = models.DateField(null=True, editable=False)
    # The harvest under way.
    began_on = models.DateField(null=True, editable=False)
    cursor = models.TextField(blank=True, editable=False)
    added_so_far = models.PositiveIntegerField(default=0, editable=False)

    due_at = models.DateTimeField("next harvest", default=timezone.now, editable=False)
    held_until = models.DateTimeField(default=timezone.now, editable=False)
    failures = models.PositiveIntegerField(default=0, editable=False)
    last_success = models.DateTimeField(null=True, editable=False)
    last_count = models.PositiveIntegerField("papers added", null=True, editable=False)
    error = models.TextField(blank=True, editable=False)
    note = models.TextField(blank=True, editable=False)

    objects = SourceQuerySet.as_manager()

    class Meta:
        ordering = ["kind", "query"]
        constraints = [models.UniqueConstraint(fields=["kind", "query"], name="followed_once")]

    def __str__(self) -> str:
        return f"{self.get_kind_display()}: {self.name or self.query}"

    def since(self, overlap: timedelta) -> date:
        """Where a harvest starts, for a service that may list a paper `overlap` late."""
        return max(self.first_day, self.covered_to - overlap) if self.covered_to else self.first_day

    @property
    def status(self) -> str:
        if self.is_paused:
            return "Paused"
        if self.error:
            return self.error
        if self.began_on:
            return f"Harvesting: {self.added_so_far:,} added so far"
        if self.due_at <= timezone.now():
            return "Waiting for the worker"
        return f"Up to date. {self.note}" if self.note else "Up to date"
