"""No reader can flood the queue, or take over the others' lists."""

from datetime import timedelta

import numpy as np
import pytest
from django.utils import timezone
from django_q.models import OrmQ

from portal.index.catalogue import current_catalogue
from portal.papers.models import Paper
from recommender.community.roster import all_reader_ids, update_members
from recommender.lists.computing import Ranker
from recommender.maths.community import MOST_CONTRIBUTED, Member
from tests.lab import add_papers, colleague, ids, paper, read
from tracking.maths.activity import Evidence
from tracking.maths.profiles import Profile
from tracking.reading.models import View
from tracking.reading.recording import record_view


def test_two_thousand_views_queue_one_job(reader):
    add_papers(each=667)
    OrmQ.objects.all().delete()
    for number in Paper.objects.values_list("pk", flat=True):
        record_view(reader.pk, number, timezone.now())
    assert (View.objects.count(), OrmQ.objects.count()) == (2001, 1)


@pytest.mark.usefixtures("catalogue")
def test_beacons_past_a_full_read_queue_nothing(reader_client, reader):
    opened = timezone.now() - timedelta(hours=1)
    View.objects.create(reader=reader, paper=paper("stars-0"), opened_at=opened, seconds=60)
    OrmQ.objects.all().delete()
    for public_id in ids("stars", 0, 0, 0, 1):
        reader_client.post(f"/reading/{paper(public_id).pk}/time/", {"seconds": 10**9})
    assert (View.objects.get().seconds, OrmQ.objects.count()) == (1800, 0)


def test_only_a_readers_weightiest_papers_reach_the_others():
    papers = np.arange(3 * MOST_CONTRIBUTED)
    member = Member(1, Evidence(papers, papers / 1000), Profile(), 1, contributes=True)
    assert member.contribution.tolist() == papers[-MOST_CONTRIBUTED:].tolist()


@pytest.mark.usefixtures("catalogue")
def test_copying_a_reader_buys_no_more_say_than_their_other_kindred_have(reader):
    read(reader, ids("stars", *range(12)))
    colleague("copier", [*ids("stars", *range(12)), "primes-0"])
    for number in range(3):
        colleague(f"c{number}", ids("stars", number, 20))
    update_members(all_reader_ids(), current_catalogue())
    [taste] = Ranker([reader.pk], current_catalogue()).tastes()
    assert 0 < taste.walk[paper("primes-0").pk] <= 1.2 * taste.walk[paper("stars-20").pk]
