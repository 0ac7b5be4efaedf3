"""An administrator who has a great deal of everything."""

from datetime import timedelta
from itertools import cycle

from django.db import transaction
from django.utils import timezone

from portal.accounts.models import Reader
from portal.api.tokens import issue_token
from portal.library.writing import Arrival, keep_papers
from portal.lists.picking import MOST_PICKS, append_picks
from portal.papers.models import Paper
from portal.ratings.models import Rating
from tracking.reading.models import View

NAME = "heavy"
PAPERS = 5000
# Of collections, follows, tokens and lists.
SEVERAL = 20
MUTES = {"keyword": "survey", "author": "Wei Li", "category": "cs.CR"}
VIEWS_PER_VISIT = 10


@transaction.atomic
def make_heavy_reader(name: str, papers: list[Paper]) -> Reader:
    """They have kept and opened each paper, rated them all, and listed as many as a list takes."""
    reader = Reader.objects.create_superuser(name)
    several, now = papers[:SEVERAL], timezone.now()
    keep_papers(
        reader,
        [
            Arrival(paper.pk, "A note", ["a tag"], [f"Collection {number % SEVERAL}"])
            for number, paper in enumerate(papers)
        ],
    )
    View.objects.bulk_create(
        View(
            reader=reader,
            paper=paper,
            opened_at=now - timedelta(hours=17 * (number // VIEWS_PER_VISIT), seconds=number),
            seconds=30,
        )
        for number, paper in enumerate(papers)
    )
    values = cycle(["good", "good", "good", "moderate", "moderate", "bad"])
    Rating.objects.bulk_create(Rating(reader=reader, paper=p, value=next(values)) for p in papers)
    for number, paper in enumerate(several):
        curated = reader.curated_lists.create(name=f"{name} {number}", is_for_everyone=False)
        append_picks(curated, papers[: MOST_PICKS if number == 0 else SEVERAL])
        curated.followers.add(reader)
        reader.follows.get_or_create(kind="phrase", text=" ".join(paper.title.split()[:2]))
        issue_token(reader, f"Token {number}")
    for kind, value in MUTES.items():
        reader.mutes.create(kind=kind, value=value)
    reader.uploads.create(file_name="library.bib", is_finished=True)
    return reader
