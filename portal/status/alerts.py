"""Faults that must not wait for someone to open the status page."""

import logging
from collections.abc import Collection
from datetime import timedelta

from django.conf import settings
from django.core.mail import send_mail
from django.db.models import Q
from django.template.loader import render_to_string
from django.utils import timezone

from portal.status.findings import Finding
from portal.status.heartbeat import BEAT_SECONDS, beat, keep_doing
from portal.status.jobs import check_workers
from portal.status.mail import administrators_addresses, can_mail
from portal.status.models import Alert, Heartbeat
from portal.status.papers import check_harvests
from portal.status.storage import check_backups, check_disk

URGENT_CHECKS = [check_workers, check_backups, check_disk, check_harvests]
# Long enough for a restart, or a laptop that wakes, to put itself right.
MAIL_AFTER = timedelta(minutes=10)
REMIND_AFTER = timedelta(weeks=1)
RETRY_AFTER = timedelta(minutes=15)
SAME_FAULT_WITHIN = timedelta(days=1)
HOSTS_KEPT_FOR = timedelta(days=30)

logger = logging.getLogger(__name__)


def start_watching() -> None:
    """For the web server to call: a stopped worker cannot report itself."""
    keep_doing(watch, after_seconds=BEAT_SECONDS)


def watch() -> None:
    beat("web")
    Heartbeat.objects.filter(seen_at__lt=timezone.now() - HOSTS_KEPT_FOR).delete()
    update_alerts()
    mail_alerts()


def update_alerts() -> list[Finding]:
    """Run the urgent checks, store their faults, and return all that they found."""
    findings = [check() for check in URGENT_CHECKS]
    faults = {finding.subject: finding for finding in findings if finding.is_fault}
    now = timezone.now()
    Alert.objects.active().exclude(subject__in=faults).update(since=None)
    Alert.objects.filter(since=None).exclude(mailed_at__gt=now - SAME_FAULT_WITHIN).delete()
    Alert.objects.bulk_create(
        [Alert(each.subject, each.summary, each.remedy) for each in faults.values()],
        update_conflicts=True,
        unique_fields=["subject"],
        update_fields=["summary", "remedy"],
    )
    Alert.objects.filter(subject__in=faults, since=None).update(since=now)
    return findings


def mail_alerts() -> None:
    if not can_mail():
        return
    now = timezone.now()
    unmailed = Q(mailed_at=None) | Q(mailed_at__lt=now - REMIND_AFTER)
    due = Alert.objects.active().filter(unmailed, since__lt=now - MAIL_AFTER)
    if not due or not (addresses := administrators_addresses()):
        return
    # Of the processes that find an alert due, only one updates its row.
    if not (ours := [alert for alert in due if due.filter(pk=alert.pk).update(mailed_at=now)]):
        return
    try:
        _send(ours, addresses)
    except OSError as error:
        logger.warning("A fault could not be mailed (%s).", type(error).__name__)
        unsent = Alert.objects.filter(pk__in=[alert.pk for alert in ours])
        unsent.update(mailed_at=now - REMIND_AFTER + RETRY_AFTER)


def _send(alerts: Collection[Alert], addresses: list[str]) -> None:
    subjects = ", ".join(alert.subject for alert in alerts)
    body = render_to_string("admin/alert.txt", {"alerts": alerts, "site": settings.SITE_URL})
    send_mail(f"Paperkin needs attention: {subjects}", body, None, addresses)
