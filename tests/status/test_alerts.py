from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.db.models import F

from portal.status.alerts import watch
from portal.status.models import Alert


def let_pass(**period):
    gap = timedelta(**period)
    Alert.objects.update(since=F("since") - gap, mailed_at=F("mailed_at") - gap)
    watch()


@pytest.fixture
def low_disk(healthy, disk):
    disk.free = 10**6
    watch()


def test_a_lasting_fault_is_mailed_once_and_again_after_a_week(low_disk, mailoutbox):
    assert not mailoutbox
    let_pass(minutes=11)
    let_pass(days=6)
    [mail] = mailoutbox
    assert "Free some space" in mail.body
    let_pass(days=2)
    assert len(mailoutbox) == 2


def test_a_fault_that_comes_and_goes_is_mailed_once(low_disk, disk, mailoutbox):
    let_pass(minutes=11)
    for disk.free in (10**11, 10**6):
        watch()
    let_pass(minutes=11)
    assert len(mailoutbox) == 1


def test_the_demo_mails_nothing(low_disk, settings, mailoutbox):
    settings.DEMO = True
    let_pass(minutes=11)
    assert not mailoutbox


@pytest.mark.parametrize("page", ["/search/", "/admin/"])
def test_the_banner_lasts_as_long_as_the_fault(low_disk, disk, admin_client, page):
    assert "A disk has under" in admin_client.get(page).text
    disk.free = 10**11
    watch()
    assert "See what to do" not in admin_client.get(page).text


def test_readers_see_no_banner(low_disk, reader_client):
    assert "See what to do" not in reader_client.get("/search/").text


def test_only_a_strict_monitor_fails_on_a_fault(low_disk, client):
    response = client.get("/healthz")
    assert response.status_code == 200
    assert response.json() == {"status": "degraded", "faults": ["disk"]}
    assert client.get("/healthz?strict").status_code == 503


def test_a_strict_monitor_passes_a_healthy_site(healthy, client):
    watch()
    assert client.get("/healthz?strict").status_code == 200


def test_a_lost_database_is_reported_to_a_signed_in_browser_too(reader_client):
    def refuse(*_):
        raise OperationalError

    with connection.execute_wrapper(refuse):
        response = reader_client.get("/healthz")
    assert (response.status_code, response.json()["status"]) == (503, "down")
