"""A few varied papers for a new reader to rate."""

from collections import Counter

from django.db.models import Count

from portal.categories.models import Category
from portal.papers.models import Paper, Placement
from portal.papers.timeline import Timeline

SAMPLE_SIZE = 10


def varied_papers() -> list[Paper]:
    """The newest of each of the largest categories. Rating them does not change the choice."""
    papers = Paper.objects.recommendable()
    chosen: list[int] = []
    for category in _fields_in_turn()[:SAMPLE_SIZE]:
        newest = Timeline(papers, [category]).places_after(None, SAMPLE_SIZE)
        chosen += [place.paper_id for place in newest if place.paper_id not in chosen][:1]
    others = papers.exclude(pk__in=chosen).newest_first()[: SAMPLE_SIZE - len(chosen)]
    by_id = papers.in_bulk(chosen)
    return [*(by_id[paper] for paper in chosen), *others]


def _fields_in_turn() -> list[int]:
    """Categories: every field's largest, then every field's second largest, and so on."""
    sizes = Placement.objects.values_list("category").annotate(size=Count("*"))
    fields = dict(Category.objects.values_list("pk", "field"))
    taken: Counter[int] = Counter()
    turns = {}
    for category, _ in sizes.order_by("-size", "category"):
        turns[category] = taken[fields[category]]
        taken[fields[category]] += 1
    return sorted(turns, key=turns.__getitem__)
