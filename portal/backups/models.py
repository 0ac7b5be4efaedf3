from __future__ import annotations

from django.db import models


class BackupState(models.Model):
    """How the nightly backups are going: one row, shared by every host."""

    last_attempt = models.DateTimeField(null=True)
    last_success = models.DateTimeField(null=True)
    last_error = models.TextField(blank=True)
    folder = models.TextField(blank=True)

    @classmethod
    def current(cls) -> BackupState:
        return cls.objects.get_or_create(pk=1)[0]
