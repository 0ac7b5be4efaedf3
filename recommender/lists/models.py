from datetime import UTC, datetime, timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone

NEVER = datetime.fromtimestamp(0, UTC)
# After this the worker is not coming soon, and a page must not change under its reader.
PATIENCE = timedelta(seconds=10)


class StoredLists(models.Model):
    """Each expert's best papers for a reader, ready for a page to aggregate. Derived."""

    reader = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="stored_lists", db_index=False
    )
    scope = models.CharField(max_length=40, default="all")
    # When the work began, which is how fresh its inputs are.
    computed_at = models.DateTimeField(default=NEVER)
    # When the reader last did something that should change the lists.
    outdated_at = models.DateTimeField(default=NEVER)
    # Roughly when a page last asked for them. The worker keeps only the wanted ones fresh.
    wanted_at = models.DateTimeField(default=timezone.now)
    # {expert: [[paper number, preference], ...]}
    rankings = models.JSONField(default=dict)
    # {expert: fuzzy term}
    confidences = models.JSONField(default=dict)
    # {paper number: the reader's own paper that is most like it}
    likenesses = models.JSONField(default=dict)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["reader", "scope"], name="one_per_scope")]

    @property
    def is_updating(self) -> bool:
        return self.outdated_at > max(self.computed_at, timezone.now() - PATIENCE)


class Attendance(models.Model):
    """When a reader looked at their recommendations, in this visit and the one before."""

    reader = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="attendance"
    )
    latest_at = models.DateTimeField()
    previous_at = models.DateTimeField()
