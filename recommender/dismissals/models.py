from django.conf import settings
from django.db import models

from portal.papers.models import Paper


class Dismissal(models.Model):
    """A paper that a reader waved away. Unlike a bad rating, it says nothing of their taste."""

    reader = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="dismissals", db_index=False
    )
    paper = models.ForeignKey(Paper, models.CASCADE, related_name="dismissals")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["reader", "paper"], name="dismissed_once")]
