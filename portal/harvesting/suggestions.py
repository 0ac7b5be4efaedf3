"""What a site might follow."""

from collections import Counter
from collections.abc import Iterator

from django.db.models import Count

from portal.categories.models import Category
from portal.harvesting.following import Choice
from portal.harvesting.models import Kind, Source
from portal.harvesting.subjects import PREPRINT_SERVERS, find_subject, plain_words, subjects
from portal.library.models import LibraryEntry
from portal.papers.models import Paper, PaperQuerySet, Placement

MOST_SUGGESTIONS = 12
FEWEST_PAPERS = 3
# What readers chose to keep says more than what happens to be in the catalogue.
LIBRARY_WEIGHT = 5
NEWEST_PAPERS = 3000


def suggestions() -> list[Source]:
    """Unsaved sources for the categories and venues that are common among public papers."""
    public = Paper.objects.public()
    newest = public.newest_first().values("pk")[:NEWEST_PAPERS]
    kept = LibraryEntry.objects.order_by("-pk").values("paper")[:NEWEST_PAPERS]
    scores: Counter[Choice] = Counter()
    for keys, weight in (newest, 1), (kept, LIBRARY_WEIGHT):
        for choice, count in _common_sources(public.filter(pk__in=keys)):
            scores[choice] += weight * count
    followed = {
        (source.kind, plain_words(text))
        for source in Source.objects.all()
        for text in (source.query, source.name)
    }
    return [
        Source(kind=kind, query=query, name=subjects(kind).get(query, ""))
        for (kind, query), _ in scores.most_common()
        if (kind, plain_words(query)) not in followed
    ][:MOST_SUGGESTIONS]


def _common_sources(papers: PaperQuerySet) -> Iterator[tuple[Choice, int]]:
    placements = Placement.objects.filter(paper__in=papers, inferred=False)
    categories = placements.values_list("category").annotate(papers=Count("pk"))
    codes = dict(Category.objects.values_list("pk", "code"))
    for key, count in categories.filter(papers__gte=FEWEST_PAPERS):
        for kind in PREPRINT_SERVERS:
            if query := find_subject(kind, codes[key]):
                yield (kind, query), count
                break
    journals = papers.exclude(venue="").exclude(venue__icontains="rxiv")
    venues = journals.values_list("venue").annotate(papers=Count("pk")).order_by("-papers", "venue")
    for venue, count in venues.filter(papers__gte=FEWEST_PAPERS)[:100]:
        yield (Kind.JOURNAL, venue), count
