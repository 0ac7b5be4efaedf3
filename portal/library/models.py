from django.conf import settings
from django.db import models
from django.utils import timezone

from portal.papers.models import Paper


class LibraryEntry(models.Model):
    """A paper that a reader keeps: lasting evidence, outside their visits."""

    reader = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="library", db_index=False
    )
    paper = models.ForeignKey(Paper, models.CASCADE, related_name="library_entries")
    added_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["reader", "paper"], name="kept_once")]
