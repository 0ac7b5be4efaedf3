from __future__ import annotations

from django.db import models


class Heartbeat(models.Model):
    """When a host last had a process in this role: a queue's worker, or the web server."""

    role = models.CharField(max_length=20)
    host = models.CharField(max_length=255)
    seen_at = models.DateTimeField()
    free_bytes = models.BigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["role", "host"], name="one_heartbeat_each")]


class AlertQuerySet(models.QuerySet["Alert"]):
    def active(self) -> AlertQuerySet:
        return self.exclude(since=None).order_by("subject")


class Alert(models.Model):
    """A fault that administrators must hear of, stored so that no page has to look for it."""

    subject = models.CharField(max_length=20, primary_key=True)
    summary = models.TextField()
    remedy = models.TextField()
    # None once the fault has cleared. The row stays a while, so one that comes and goes mails once.
    since = models.DateTimeField(null=True)
    mailed_at = models.DateTimeField(null=True)

    objects = AlertQuerySet.as_manager()
