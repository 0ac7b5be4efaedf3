"""A small lab with an obvious pattern: each topic has its own category and its own words."""

import json
from io import StringIO

from django.core.management import call_command
from django.utils import timezone

from portal.accounts.models import Reader
from portal.categories.taxonomy import CategoryFinder
from portal.library.models import LibraryEntry
from portal.papers.models import Paper
from portal.papers.writing import save_papers
from tests.support import run_queued_jobs
from tracking.reading.recording import record_view

TOPICS = {
    "stars": ("astro-ph.SR", "stellar spectra of red giant stars in open clusters"),
    "robots": ("cs.RO", "legged robots learn grasping and walking control"),
    "primes": ("math.NT", "prime gaps, sieves and zeros of zeta functions"),
}


def add_papers(each=30):
    finder = CategoryFinder()
    papers = [
        (
            Paper(
                public_id=f"{topic}-{n}",
                title=f"{words} part{n % 7} case{n % 5}",
                published=f"2026-01-{n % 28 + 1:02}",
            ),
            finder.find_all([category]),
        )
        for topic, (category, words) in TOPICS.items()
        for n in range(each)
    ]
    save_papers(papers)


def ids(topic, *numbers):
    return [f"{topic}-{number}" for number in numbers]


def paper(public_id):
    return Paper.objects.get(public_id=public_id)


def read(reader, public_ids, at=None):
    for public_id in public_ids:
        record_view(reader.pk, paper(public_id).pk, at or timezone.now())


def colleague(name, public_ids):
    reader = Reader.objects.create_user(name)
    LibraryEntry.objects.bulk_create(
        LibraryEntry(reader=reader, paper=paper(p)) for p in public_ids
    )
    return reader


def recommend(reader, *options):
    output = StringIO()
    call_command("recommend", "--reader", reader.username, *options, stdout=output)
    return json.loads(output.getvalue())["papers"]


def topics(public_ids):
    return [public_id.partition("-")[0] for public_id in public_ids]


def wishlist_shown(client):
    """The home page's wish-list, once the worker has caught up."""
    run_queued_jobs()
    return [card.paper.public_id for card in client.get("/").context["sections"][0].cards]
