from django.db import models
from django.utils import timezone


class PendingJob(models.Model):
    """Marks a job that is queued and has not started, so that asking again adds nothing."""

    key = models.CharField(max_length=255, primary_key=True)
    requested_at = models.DateTimeField(default=timezone.now)
