import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from portal.lists.models import CuratedList, Pick
from portal.ratings.models import Rating
from portal.ratings.writing import rate_paper
from portal.signals import lists_changed
from recommender.community.models import Membership
from tests.lab import colleague, ids, paper, read, topics
from tests.support import make_paper, run_queued_jobs
from tracking.impressions.models import Credit

pytestmark = pytest.mark.usefixtures("catalogue")


def cards(client):
    return {section.slug: section.cards for section in client.get("/").context["sections"]}


def wishlist(client):
    return [card.paper.public_id for card in cards(client)["wishlist"]]


def test_a_new_reader_gets_papers_before_the_worker_has_run(reader_client):
    assert len(wishlist(reader_client)) == 10


def test_reading_a_topic_puts_it_first(reader_client, reader):
    read(reader, ids("robots", 0, 1))
    run_queued_jobs()
    assert topics(wishlist(reader_client)) == ["robots"] * 10


def test_every_card_has_a_reason_and_no_paper_appears_twice(reader_client, reader):
    read(reader, ids("stars", 0))
    for n in range(4):
        colleague(f"c{n}", [*ids("stars", 0, *range(n + 1, 30, 4)), f"primes-{n}"])
    run_queued_jobs()
    sections = cards(reader_client)
    shown = [card for section in sections.values() for card in section]
    assert sections["similar-interests"] and sections["potential"]
    assert len({card.paper.pk for card in shown}) == len(shown)
    assert all(card.reason for card in shown)
    assert any(paper("stars-0").title in card.reason for card in shown)


def test_read_and_rated_papers_leave_before_the_worker_has_run(reader_client, reader):
    read(reader, ids("stars", 0))
    run_queued_jobs()
    first, second, *_ = wishlist(reader_client)
    read(reader, [first])
    rate_paper(reader, paper(second), Rating.Value.BAD)
    after = wishlist(reader_client)
    assert len(after) == 10
    assert not {first, second} & set(after)


def test_the_page_waits_for_a_refresh_under_way(reader_client, reader):
    reader_client.get("/")
    assert reader_client.get("/", headers={"HX-Request": "true"}).status_code == 204
    run_queued_jobs()
    assert reader_client.get("/", headers={"HX-Request": "true"}).status_code == 200
    read(reader, ids("stars", 0))
    assert reader_client.get("/").context["is_updating"]


def test_a_new_paper_reaches_an_idle_reader(reader_client, reader):
    read(reader, ids("stars", 0))
    run_queued_jobs()
    twin = make_paper(paper("stars-0").title, ["astro-ph.SR"], published="2026-02")
    run_queued_jobs()
    assert wishlist(reader_client)[0] == twin.public_id


def test_a_followed_list_contributes_without_taking_over(reader_client, reader, other_reader):
    read(reader, ids("stars", 0, 1))
    curated = CuratedList.objects.create(name="Sieves", curator=other_reader, is_for_everyone=False)
    for position in range(30):
        Pick.objects.create(
            curated_list=curated, paper=paper(f"primes-{position}"), position=position
        )
    curated.followers.add(reader)
    lists_changed.send(sender=CuratedList, reader_id=reader.pk)
    run_queued_jobs()
    assert 1 <= topics(wishlist(reader_client)).count("primes") <= 3
    assert cards(reader_client)["wishlist"][0].reason == "Picked by other for the list “Sieves”"


def test_a_rating_is_credited_to_the_place_that_showed_the_paper(reader_client, reader):
    read(reader, ids("stars", 0))
    run_queued_jobs()
    rate_paper(reader, cards(reader_client)["interesting"][0].paper, Rating.Value.GOOD)
    assert list(Credit.objects.values_list("place", "expert")) == [("interesting", "interesting")]


def test_queries_do_not_grow_with_cards(reader_client, reader):
    def queries():
        reader_client.get("/")
        run_queued_jobs()
        with CaptureQueriesContext(connection) as captured:
            reader_client.get("/")
        return len(captured)

    read(reader, ids("stars", 0))
    few = queries()
    for n in range(4):
        colleague(f"c{n}", [*ids("stars", 0, *range(n + 1, 30, 4)), f"primes-{n}"])
    make_paper(added_at=reader.date_joined)
    assert queries() == few


def test_changing_a_threshold_mines_again(admin_client, reader):
    read(reader, ids("stars", 0))
    run_queued_jobs()
    assert Membership.objects.get(reader=reader).cells == []
    url = "/admin/recommender/preview/"
    form = admin_client.get(url).context["form"].initial | {"save": "Save"}
    assert admin_client.post(url, form | {"interest_support": 0}).context["form"].errors
    admin_client.post(url, form | {"minimum_count": 1})
    run_queued_jobs()
    assert len(Membership.objects.get(reader=reader).cells) == 1
