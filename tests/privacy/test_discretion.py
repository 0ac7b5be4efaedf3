import pytest
from django.contrib import admin
from django.test import Client
from django.urls import reverse
from django_q.models import Failure

from portal.accounts.links import first_run_link
from portal.accounts.models import Invitation
from portal.jobs.queueing import Queue, request_job
from portal.jobs.worker import run_next_task
from tests.support import make_paper

TITLE = "A telling title"


def fail(*args, **kwargs):
    raise KeyError(TITLE)


def test_every_way_of_joining_says_what_is_recorded(db, client, settings):
    settings.OPEN_SIGNUP = True
    for address in (first_run_link(), Invitation().issue(), "/accounts/signup/"):
        assert "holds the database" in client.get(address).text


def test_admin_manages_only_what_is_public():
    assert {model.__name__ for model in admin.site._registry} == {
        *("Reader", "Invitation", "Paper", "Category", "Field", "CuratedList"),
        *(
            "Source",
            "EmbeddingModel",
            "Census",
            "Preview",
            "LastEvaluation",
            "ExpertSetting",
            "Change",
        ),
    }


def test_no_admin_page_shows_what_is_private(history, admin_client):
    for model in admin.site._registry:
        root = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        pages = [root] + [
            f"{root}{key}/{page}/"
            for key in model.objects.order_by("-pk").values_list("pk", flat=True)[:2]
            for page in ("change", "history", "delete")
        ]
        for page in pages:
            assert "Secret" not in admin_client.get(page, follow=True).text, page


def test_an_administrator_cannot_redirect_a_password_reset(reader, reader_client, admin_client):
    form = {"username": "reader", "is_active": "on", "email": "admin@example.org"}
    admin_client.post(f"/admin/portal/reader/{reader.pk}/change/", form)
    reader.refresh_from_db()
    assert reader.email == ""


@pytest.mark.django_db(transaction=True)
def test_a_failed_job_names_no_paper(caplog, monkeypatch):
    monkeypatch.setattr("recommender.lists.refreshing.refresh_reader", fail)
    request_job(Queue.READERS, "recommender.lists.refreshing.refresh_reader", 1)
    run_next_task(Queue.READERS)
    for text in (caplog.text, Failure.objects.get().result):
        assert "KeyError" in text
        assert TITLE not in text


def test_a_failed_page_names_no_paper(reader, caplog, monkeypatch):
    monkeypatch.setattr("portal.ratings.views.rate_paper", fail)
    client = Client(raise_request_exception=False)
    client.force_login(reader)
    client.post(reverse("rate"), {"paper": make_paper().pk, "value": "good"})
    assert "KeyError" in caplog.text
    assert TITLE not in caplog.text
