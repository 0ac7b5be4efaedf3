from django.conf import settings
from django.db import models
from django.utils import timezone

from portal.papers.models import Paper


class View(models.Model):
    """A reader opened a paper: its page, its link, or its abstract on a card."""

    reader = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="views", db_index=False
    )
    paper = models.ForeignKey(Paper, models.CASCADE, related_name="views")
    opened_at = models.DateTimeField(default=timezone.now)
    seconds = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["reader", "opened_at", "paper"], name="viewed_once")
        ]
        indexes = [
            models.Index(fields=["reader", "paper", "opened_at"], name="latest_view_of_paper")
        ]
