"""One backup a night, made by whichever host gets to it first."""

import logging
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import Q
from django.utils import timezone

from portal.backups.archive import BackupError
from portal.backups.folder import add_backup
from portal.backups.models import BackupState
from portal.backups.schema import site_is_empty
from portal.jobs.schedules import repeat_job

HOUR = 3
RETRY_AFTER = timedelta(hours=1)

logger = logging.getLogger(__name__)
repeat_job(f"{__name__}.back_up_if_due", every=timedelta(minutes=10))


def back_up_if_due() -> None:
    # Backups of an empty site would push out those that someone is about to restore.
    if not settings.NIGHTLY_BACKUPS or site_is_empty() or not _claim():
        return
    state = BackupState.objects.all()
    try:
        add_backup("nightly", keep=settings.BACKUPS_KEPT)
    except BackupError as error:
        logger.error("The nightly backup failed. %s", error)
        state.update(last_error=str(error))
    else:
        state.update(last_success=timezone.now(), last_error="", folder=str(settings.BACKUP_DIR))


def _claim() -> bool:
    now = timezone.now()
    BackupState.current()
    due = BackupState.objects.filter(
        Q(last_success=None) | Q(last_success__lt=_last_night(now)),
        Q(last_attempt=None) | Q(last_attempt__lt=now - RETRY_AFTER),
    )
    return due.update(last_attempt=now) > 0


def _last_night(now: datetime) -> datetime:
    today = timezone.localtime(now).replace(hour=HOUR, minute=0, second=0, microsecond=0)
    return today if today <= now else today - timedelta(days=1)
