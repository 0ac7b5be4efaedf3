import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone
from django_q.models import OrmQ

from portal.accounts.models import Reader
from portal.jobs.queueing import Queue
from portal.lists.models import CuratedList
from portal.papers.models import Paper
from recommender.lessons.models import StoredLessons
from recommender.lists.requesting import request_refresh
from recommender.privacy.exporting import sections
from tests.support import run_queued_jobs


def leave(client, proof="reader"):
    return client.post("/privacy/delete/", {"proof": proof}, follow=True)


def test_everything_goes(history, reader, reader_client):
    Client().force_login(reader)
    assert "have been deleted" in leave(reader_client).text
    run_queued_jobs()
    assert not [name for name, rows in sections(reader).items() if rows.exists()]
    assert not Paper.objects.filter(title__startswith="Secret").exists()
    assert not CuratedList.objects.exists()
    assert not any(session.get_decoded() for session in Session.objects.all())


def test_only_their_queued_work_goes(reader, other_reader, reader_client):
    request_refresh(reader.pk)
    request_refresh(other_reader.pk)
    leave(reader_client)
    assert [task.args()[1] for task in OrmQ.objects.filter(key=Queue.READERS)] == [other_reader.pk]


@pytest.mark.parametrize(("proof", "stays"), [("reader", True), ("a long password", False)])
def test_a_reader_with_a_password_must_give_it(reader, client, proof, stays):
    reader.set_password("a long password")
    reader.save()
    client.force_login(reader)
    leave(client, proof)
    assert Reader.objects.exists() == stays


def test_the_last_administrator_cannot_leave(admin_client):
    assert "only administrator" in leave(admin_client, "password").text
    assert Reader.objects.exists()


@pytest.mark.parametrize("role", ["followers", "co_editors"])
def test_a_list_that_another_uses_stays_unnamed(reader, other_reader, reader_client, role):
    for name in ("Unused", "Used"):
        curated_list = reader.curated_lists.create(name=name, is_for_everyone=False)
        curated_list.followers.add(reader)
    getattr(curated_list, role).add(other_reader)
    leave(reader_client)
    assert CuratedList.objects.values_list("name", "curator").get() == ("Used", None)


def test_admin_deletes_the_same_way_and_keeps_no_trace(history, reader, admin_client):
    admin_client.post("/admin/portal/invitation/add/", {"email": "reader@example.org"})
    Reader.objects.filter(pk=reader.pk).update(email="reader@example.org")
    admin_client.post(f"/admin/portal/reader/{reader.pk}/delete/", {"post": "yes"})
    assert not (LogEntry.objects.exists() or CuratedList.objects.exists())
    assert Session.objects.count() == 1


@pytest.mark.parametrize("page", ["/privacy/contribute/", "/privacy/delete/"])
def test_what_the_site_learnt_is_dropped(reader_client, page):
    StoredLessons.objects.create(arrays=b"", learnt_at=timezone.now(), material=1)
    reader_client.post(page, {"contributes": "off", "proof": "reader"})
    assert not StoredLessons.objects.exists()


def test_a_reader_stops_contributing_and_starts_again(reader_client):
    for choice, words in [("off", "You are not contributing"), ("on", "You are contributing")]:
        page = reader_client.post("/privacy/contribute/", {"contributes": choice}, follow=True)
        assert words in page.text
