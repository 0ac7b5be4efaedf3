from datetime import timedelta

import pytest
from django.utils import timezone

from portal.accounts.models import Reader
from portal.library.models import Collection
from portal.library.writing import Arrival, keep_papers
from portal.papers.models import UPLOAD
from recommender.lists.computing import best_new_papers
from recommender.lists.models import Attendance
from tests.lab import colleague, ids, paper, read, recommend, topics
from tests.support import make_paper, run_queued_jobs

pytestmark = pytest.mark.usefixtures("catalogue")
HTMX = {"HX-Request": "true"}


def days_ago(days):
    return (timezone.localdate() - timedelta(days=days)).isoformat()


def shown(client, address="/"):
    """The first list on a page, once the worker has ranked for it."""
    client.get(address)
    run_queued_jobs()
    return [card.paper.public_id for card in client.get(address).context["sections"][0].cards]


@pytest.mark.parametrize(("scope", "oldest"), [("day", 1), ("week", 7), ("month", 30)])
def test_a_period_gives_a_full_list_from_that_period(reader_client, reader, scope, oldest):
    read(reader, ids("stars", 0, 1))
    for age in (0, 5, 20, 40):
        for number in range(11):
            make_paper(f"unrelated {number}", published=days_ago(age))
    papers = shown(reader_client, f"/?scope={scope}")
    assert len(papers) == 10
    assert min(paper(each).published for each in papers) >= days_ago(oldest)


def test_a_quiet_site_shows_its_latest_day(reader_client):
    assert {paper(each).published for each in shown(reader_client, "/?scope=day")} == {"2026-01-28"}


def test_only_announcements_are_new_since_the_last_visit(reader_client, reader):
    make_paper("seen last time", published=days_ago(1), added_at=timezone.now() - timedelta(days=1))
    left = timezone.now() - timedelta(hours=5)
    Attendance.objects.create(reader=reader, latest_at=left, previous_at=left)
    fresh = make_paper("announced today", published=days_ago(1))
    make_paper("back-filled", published=days_ago(40))
    make_paper("uploaded", published=days_ago(0), origin=UPLOAD)
    assert reader_client.get("/").context["news"].new_papers == "1"
    assert shown(reader_client, "/?scope=new") == [fresh.public_id]


def test_a_list_continues_on_its_own_page(reader_client, reader):
    read(reader, ids("stars", 0))
    first = shown(reader_client, "/for-you/interesting/")
    second = shown(reader_client, "/for-you/interesting/?page=2")
    assert (len(first), len(second), len({*first, *second})) == (25, 4, 29)


@pytest.mark.parametrize("query", ["scope=year", "scope=collection:²", "page=0", "page=x"])
def test_an_unknown_scope_or_page_is_not_found(reader_client, query):
    assert reader_client.get(f"/for-you/wishlist/?{query}").status_code == 404


def test_a_dismissal_can_be_undone(reader_client, reader):
    read(reader, ids("stars", 0))
    first = shown(reader_client)[0]
    assert b"Undo" in reader_client.post(f"/dismiss/{paper(first).pk}/", headers=HTMX).content
    assert paper(first).title.encode() not in reader_client.get("/for-you/wishlist/").content
    assert first not in recommend(reader)
    reader_client.post(f"/dismiss/{paper(first).pk}/undo/")
    assert shown(reader_client)[0] == first


def test_a_collection_has_its_own_recommendations(reader_client, reader, other_reader):
    read(reader, [*ids("stars", *range(9)), "primes-5"])
    keep_papers(reader, [Arrival(paper(p).pk, folders=["Thesis"]) for p in ids("primes", 0, 1)])
    address = f"/for-you/wishlist/?scope=collection:{Collection.objects.get().pk}"
    papers = shown(reader_client, address)
    assert topics(papers[:10]) == ["primes"] * 10
    assert "primes-5" not in papers
    reader_client.force_login(other_reader)
    assert reader_client.get(address).status_code == 404


def test_why_gives_the_expert_own_papers_and_terms(reader_client, reader):
    read(reader, ["stars-0", "robots-0"])
    run_queued_jobs()
    context = reader_client.get(f"/why/{paper('stars-8').pk}/?expert=content").context
    assert context["expert"].startswith("Similar content: ")
    assert context["grounds"].own_papers == [paper("stars-0")]
    assert "stellar spectra" in context["grounds"].terms


def test_a_reader_who_does_not_contribute_keeps_their_own_lists(reader):
    read(reader, ids("stars", 0))
    for number in range(1, 5):
        last = colleague(f"c{number}", ids("stars", 0, number))
    assert "stars-4" in recommend(reader, "--list", "similar-interests")
    Reader.objects.filter(pk=last.pk).update(contributes=False)
    assert sorted(recommend(reader, "--list", "similar-interests")) == ids("stars", 1, 2, 3)
    assert sorted(recommend(last, "--list", "similar-interests")) == ids("stars", 1, 2, 3)


def test_best_new_papers_leave_out_the_old_the_forthcoming_and_the_excluded(reader):
    fresh, sent, _ = (make_paper(published=days_ago(age)) for age in (1, 1, -90))
    since = timezone.localdate() - timedelta(days=7)
    assert [card.paper for card in best_new_papers(reader.pk, since, [sent.pk], 10)] == [fresh]
