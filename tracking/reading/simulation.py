"""Simulated readers, whose visits are recorded just as real ones are."""

import random
from collections.abc import Sequence
from datetime import timedelta

from django.utils import timezone

from portal.accounts.models import Reader
from portal.papers.models import Paper
from portal.ratings.models import Rating
from portal.ratings.writing import rate_paper
from tracking.reading.recording import record_view, record_view_time

CHANCE_OF_CATEGORY = 0.75
CHANCE_OF_RATING = 0.25


def simulate_visits(reader: Reader, categories: Sequence[str], visits: int) -> None:
    """One visit a day up to yesterday, each to most of the reader's categories."""
    chance = random.Random(reader.username)
    shelves = [
        list(Paper.objects.filter(placements__category__code=code).order_by("pk"))
        for code in categories
    ]
    for days_ago in range(visits, 0, -1):
        now = timezone.now() - timedelta(days=days_ago)
        for shelf in shelves:
            if shelf and chance.random() < CHANCE_OF_CATEGORY:
                paper = shelf.pop(chance.randrange(len(shelf)))
                seconds = chance.randint(10, 180)
                record_view(reader.pk, paper.pk, now)
                now += timedelta(seconds=seconds)
                record_view_time(reader.pk, paper.pk, seconds, now)
                if chance.random() < CHANCE_OF_RATING:
                    rate_paper(reader, paper, chance.choices(list(Rating.Value), (6, 3, 1))[0])
