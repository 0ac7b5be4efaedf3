from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.utils import timezone

from portal.accounts.links import first_run_link
from portal.harvesting.models import Source
from portal.harvesting.suggestions import suggestions
from portal.library.models import LibraryEntry
from tests.harvesting.replies import oai_page
from tests.support import make_paper, run_queued_jobs


def test_the_first_administrator_is_offered_sources(client, db):
    password = "a long enough passphrase"
    account = {"username": "owner", "password1": password, "password2": password}
    assert client.post(urlsplit(first_run_link()).path, account).url == "/sources/"


@pytest.mark.parametrize("path", ["/sources/", "/sources/progress/"])
def test_readers_are_kept_out(reader_client, path):
    assert reader_client.get(path).status_code == 403


def test_following_fetches_the_period(admin_client, service):
    service.replies.append(oai_page(1))
    admin_client.post("/sources/", {"arxiv": ["cs.LG"], "days": 7})
    run_queued_jobs()
    assert service.asked[0].query["from"] == str(timezone.now().date() - timedelta(days=7))
    assert "1 added" in admin_client.get("/sources/").text


def test_a_longer_period_fetches_again(admin_client):
    admin_client.post("/sources/", {"words": "snails", "days": 7})
    Source.objects.update(covered_to=timezone.now().date())
    admin_client.post("/sources/", {"words": "Snails", "days": 365})
    assert Source.objects.get().covered_to is None


@pytest.mark.parametrize(
    ("kind", "typed", "query"),
    [
        ("journal", " issn 2050084x \r\n\r\n2050-084X", "2050-084X"),
        ("journal", "https://openalex.org/sources/s1336409049", "S1336409049"),
        ("author", "https://orcid.org/0000-0003-1419-2405", "0000-0003-1419-2405"),
        ("words", "snails,type:book", "snails type book"),
        ("suggested", "biorxiv:Zoology", "Zoology"),
    ],
)
def test_queries_as_people_type_them(admin_client, kind, typed, query):
    admin_client.post("/sources/", {kind: typed, "days": 30})
    assert Source.objects.get().query == query


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "at least one"),
        ({"author": "https://example.org/me"}, "names no author"),
        ({"topic": "2050-084X"}, "names no topic"),
        ({"words": "x" * 301}, "over 300"),
        ({"suggested": "arxiv:cs.XX"}, "nothing that can be followed"),
    ],
)
def test_bad_input_is_explained(admin_client, fields, message):
    assert message in admin_client.post("/sources/", {**fields, "days": 30}).text
    assert not Source.objects.exists()


def test_libraries_lead_the_suggestions_and_private_papers_stay_out(reader, followed):
    followed(query="cs.AI")
    for _ in range(3):
        make_paper(categories=["cs.LG", "cs.AI"])
        make_paper(categories=["cs.LG"], venue="arXiv")
        LibraryEntry.objects.create(reader=reader, paper=make_paper(categories=[], venue="eLife"))
        secret = make_paper(categories=["hep-th"], venue="Secret", private_to=reader)
        LibraryEntry.objects.create(reader=reader, paper=secret)
    assert [source.query for source in suggestions()] == ["eLife", "cs.LG"]


def test_admin_shows_the_error_and_harvests_now(admin_client, service, followed):
    source = followed(error="arXiv was away.", due_at=timezone.now() + timedelta(days=1))
    assert "arXiv was away." in admin_client.get("/admin/portal/source/").text
    service.replies.append(oai_page(1))
    action = {"action": "harvest_selected", "_selected_action": source.pk}
    admin_client.post("/admin/portal/source/", action)
    run_queued_jobs()
    assert "Up to date" in admin_client.get(f"/admin/portal/source/{source.pk}/change/").text
