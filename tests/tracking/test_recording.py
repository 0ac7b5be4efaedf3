from datetime import timedelta

import pytest
from django.utils import timezone

from tests.support import make_paper
from tracking.reading.models import View


@pytest.fixture
def paper(db):
    return make_paper(url="https://example.org/paper")


def test_opening_a_page_is_a_view(reader_client, reader, paper):
    response = reader_client.get(paper.get_absolute_url())
    assert list(View.objects.values_list("reader", "paper")) == [(reader.pk, paper.pk)]
    assert "Paperkin-Opened" not in response


def test_an_abstract_and_then_its_page_are_one_view(reader_client, paper):
    reader_client.post(f"/reading/{paper.pk}/opened/")
    assert View.objects.count() == 1
    reader_client.get(paper.get_absolute_url())
    assert View.objects.count() == 1


def test_prefetches_and_head_requests_are_not_views(reader_client, paper):
    reader_client.head(paper.get_absolute_url())
    reader_client.get(paper.get_absolute_url(), headers={"Sec-Purpose": "prefetch;prerender"})
    assert not View.objects.exists()


def test_another_readers_private_paper_cannot_be_opened(reader_client, other_reader):
    private = make_paper(private_to=other_reader)
    assert reader_client.post(f"/reading/{private.pk}/opened/").status_code == 404


@pytest.mark.parametrize(
    ("beacons", "seconds"),
    [([40], 40), ([40, 30], 70), ([100] * 5, 122), ([10**30], 122), ([-5, "x"], 0)],
)
def test_view_time_adds_up_but_is_bounded_by_the_clock(
    reader_client, reader, paper, beacons, seconds
):
    View.objects.create(reader=reader, paper=paper, opened_at=timezone.now() - timedelta(minutes=2))
    for beacon in beacons:
        reader_client.post(f"/reading/{paper.pk}/time/", {"seconds": beacon})
    assert seconds <= View.objects.get().seconds <= seconds * 1.2


def test_a_beacon_without_a_view_records_nothing(reader_client, paper):
    assert reader_client.post(f"/reading/{paper.pk}/time/", {"seconds": 9}).status_code == 204
    assert not View.objects.exists()
