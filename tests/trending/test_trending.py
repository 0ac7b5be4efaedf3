from datetime import timedelta

import pytest
from django.utils import timezone

from portal.accounts.models import Reader
from portal.papers.models import Paper
from tests.support import make_paper
from tracking.trending.counting import trending_papers

LAST_MONTH = timezone.now() - timedelta(days=30)
WITHDRAWALS = {
    "inactive": lambda one, paper: Reader.objects.filter(pk=one.pk).update(is_active=False),
    "keeps to self": lambda one, paper: Reader.objects.filter(pk=one.pk).update(contributes=False),
    "rated bad": lambda one, paper: one.ratings.create(paper=paper, value="bad"),
    "long ago": lambda one, paper: one.views.update(opened_at=LAST_MONTH),
    "retracted": lambda one, paper: Paper.objects.update(is_retracted=True),
    "private": lambda one, paper: Paper.objects.update(private_to=one),
}


@pytest.fixture
def paper(db):
    paper = make_paper("Much read")
    for number in range(3):
        Reader.objects.create(username=f"colleague-{number}").views.create(paper=paper)
    return paper


def test_three_other_readers_make_a_trend_and_are_not_named(reader_client, paper):
    page = reader_client.get("/trending/").text
    assert "Much read" in page
    assert "colleague" not in page


def test_the_viewer_and_repeated_views_do_not_count(paper):
    first, *others = Reader.objects.all()
    others[0].views.create(paper=paper, opened_at=timezone.now() - timedelta(hours=1))
    assert trending_papers(first) == []


@pytest.mark.parametrize("withdraw", WITHDRAWALS.values(), ids=WITHDRAWALS)
def test_a_paper_leaves_at_once(reader, paper, withdraw):
    assert trending_papers(reader) == [paper]
    withdraw(paper.views.first().reader, paper)
    assert trending_papers(reader) == []
