import socket
from datetime import timedelta

import pytest
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone
from django_q.models import Failure, OrmQ

from portal.accounts.models import Reader
from portal.backups.models import BackupState
from portal.harvesting.models import Source
from portal.jobs.queueing import Queue, request_job
from portal.jobs.worker import run_next_task
from portal.status.models import Heartbeat
from portal.status.storage import check_backups

pytestmark = pytest.mark.usefixtures("healthy")


def days_ago(days):
    return timezone.now() - timedelta(days=days)


def faults(client):
    findings = client.get("/admin/status/").context["findings"]
    assert all(finding.remedy for finding in findings if finding.is_fault)
    return [finding.subject for finding in findings if finding.is_fault]


def test_a_healthy_site_has_no_fault(admin_client):
    assert faults(admin_client) == []


def test_a_silent_worker_is_a_fault_until_another_host_serves_its_queue(admin_client):
    Heartbeat.objects.filter(role="bulk").update(seen_at=days_ago(1))
    assert faults(admin_client) == ["workers"]
    Heartbeat.objects.create(role="bulk", host="other", seen_at=days_ago(0), free_bytes=10**11)
    assert faults(admin_client) == []


def test_low_disk_on_another_host_is_a_fault(admin_client):
    Heartbeat.objects.create(role="web", host="other", seen_at=days_ago(0), free_bytes=10**6)
    assert faults(admin_client) == ["disk"]


@pytest.mark.parametrize(("days", "error"), [(3, ""), (0, "No space left")])
def test_an_overdue_or_failed_backup_is_a_fault(admin_client, settings, days, error):
    settings.NIGHTLY_BACKUPS = True
    BackupState.objects.create(last_success=days_ago(days), last_error=error)
    assert faults(admin_client) == ["backups"]


def test_an_empty_site_is_not_overdue_for_a_backup(settings):
    settings.NIGHTLY_BACKUPS = True
    MigrationRecorder.Migration.objects.update(applied=days_ago(3))
    Reader.objects.all().delete()
    assert not check_backups().is_fault


def test_a_restored_site_has_two_days_to_make_its_first_backup(admin_client, settings):
    settings.NIGHTLY_BACKUPS = True
    Reader.objects.update(date_joined=days_ago(400))
    assert faults(admin_client) == []
    MigrationRecorder.Migration.objects.update(applied=days_ago(3))
    assert faults(admin_client) == ["backups"]


def test_a_stale_harvest_is_a_fault_until_it_is_paused(admin_client):
    Source.objects.create(kind="words", query="<script>x", last_success=days_ago(4))
    assert faults(admin_client) == ["harvests"]
    assert "<script>x" not in admin_client.get("/admin/status/").text
    Source.objects.update(is_paused=True)
    assert faults(admin_client) == []


def test_a_job_that_waits_too_long_is_a_fault(admin_client):
    request_job(Queue.READERS, "math.sqrt", 4)
    assert faults(admin_client) == []
    OrmQ.objects.update(lock=days_ago(1))
    assert faults(admin_client) == ["queues"]


@pytest.mark.django_db(transaction=True)
def test_a_failed_task_shows_without_its_ids_and_can_run_again(admin_client):
    request_job(Queue.READERS, "math.sqrt", -987654)
    run_next_task(Queue.READERS)
    OrmQ.objects.all().delete()
    page = admin_client.get("/admin/status/").text
    assert "<code>math.sqrt</code> ended in ValueError" in page
    assert "987654" not in page
    admin_client.post("/admin/status/retry/")
    assert not Failure.objects.exists()
    assert OrmQ.objects.get(key="readers").args() == ("math.sqrt", -987654)


def test_the_test_mail_goes_to_whoever_asks(admin_client, admin_user, mailoutbox):
    admin_client.post("/admin/status/mail/")
    assert [mail.to for mail in mailoutbox] == [[admin_user.email]]


def test_a_mail_server_that_refuses_is_reported(admin_client, settings):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = deaf.getsockname()
        assert "was not sent" in admin_client.post("/admin/status/mail/", follow=True).text
