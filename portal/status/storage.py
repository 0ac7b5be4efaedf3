"""Free space, and the nightly backup."""

import shutil
import socket
from datetime import timedelta

from django.conf import settings
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from portal.accounts.models import Reader
from portal.backups.status import backup_status
from portal.status.findings import Finding, ago
from portal.status.heartbeat import SILENT_AFTER
from portal.status.models import Heartbeat

GIGABYTE = 10**9
LOW_BYTES = 2 * GIGABYTE
OVERDUE_AFTER = timedelta(days=2)


def check_disk() -> Finding:
    living = Heartbeat.objects.filter(seen_at__gt=timezone.now() - SILENT_AFTER)
    by_host = dict(living.order_by("host", "seen_at").values_list("host", "free_bytes"))
    by_host[socket.gethostname()] = shutil.disk_usage(settings.DATA_DIR).free
    free = {f"The data folder on {host}": size for host, size in by_host.items()}
    if settings.NIGHTLY_BACKUPS and settings.BACKUP_DIR.is_dir():
        free["The backup folder"] = shutil.disk_usage(settings.BACKUP_DIR).free
    details = [f"{place} has {size / GIGABYTE:,.1f} GB free." for place, size in free.items()]
    if min(free.values()) >= LOW_BYTES:
        return Finding("disk", "There is room.", details=details)
    remedy = (
        "Free some space, or put the backups on another disk with `PAPERKIN_BACKUP_DIR`. "
        "On a full disk nothing can be saved."
    )
    summary = f"A disk has under {LOW_BYTES // GIGABYTE} GB left."
    return Finding("disk", summary, remedy, details, is_fault=True)


def check_backups() -> Finding:
    status = backup_status()
    if not status.enabled:
        remedy = "" if settings.DEMO else "Unset `PAPERKIN_NO_NIGHTLY_BACKUPS` and restart."
        return Finding("backups", "Nightly backups are off.", remedy, is_off=True)
    latest = "No backup has been made yet."
    if status.last_success:
        latest = f"The last backup was made {ago(status.last_success)}."
    folder = f"They go to `{status.folder}`."
    by_hand = "`paperkin backup FILE` makes one now."
    if status.last_error:
        remedy = (
            "See that the folder’s disk is connected, has room and can be written to, or choose "
            f"another with `PAPERKIN_BACKUP_DIR`. {by_hand}"
        )
        details = [status.last_error, latest, folder]
        return Finding("backups", "The nightly backup failed.", remedy, details, is_fault=True)
    cutoff = timezone.now() - OVERDUE_AFTER
    if status.last_success:
        is_overdue = status.last_success < cutoff
    else:
        # A restored site has old readers, but new tables.
        has_old_tables = MigrationRecorder.Migration.objects.filter(applied__lt=cutoff).exists()
        is_overdue = has_old_tables and Reader.objects.filter(date_joined__lt=cutoff).exists()
    if is_overdue:
        remedy = f"See that the `bulk` queue’s worker runs, and is not stuck on a job. {by_hand}"
        summary = "The nightly backup is overdue."
        return Finding("backups", summary, remedy, [latest, folder], is_fault=True)
    return Finding("backups", latest, details=[folder])
