from dataclasses import dataclass
from datetime import datetime

from django.conf import settings

from portal.backups.models import BackupState


@dataclass(frozen=True)
class BackupStatus:
    enabled: bool
    last_success: datetime | None
    last_error: str  # "" unless the latest attempt failed
    folder: str


def backup_status() -> BackupStatus:
    state = BackupState.objects.first() or BackupState()
    return BackupStatus(
        enabled=settings.NIGHTLY_BACKUPS,
        last_success=state.last_success,
        last_error=state.last_error,
        folder=state.folder or str(settings.BACKUP_DIR),
    )
