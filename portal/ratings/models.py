from django.conf import settings
from django.db import models
from django.utils import timezone

from portal.papers.models import Paper


class Rating(models.Model):
    class Value(models.TextChoices):
        GOOD = "good"
        MODERATE = "moderate"
        BAD = "bad"

    reader = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="ratings", db_index=False
    )
    paper = models.ForeignKey(Paper, models.CASCADE, related_name="ratings")
    value = models.CharField(max_length=8, choices=Value)
    # Imported history may have no times.
    rated_at = models.DateTimeField(null=True, default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["reader", "paper"], name="rated_once")]
