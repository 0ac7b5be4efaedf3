"""Placing papers that have no category, and dividing a category that dominates the site."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from django.db import transaction

from portal.categories.models import TOPIC_PREFIX, Category
from portal.index.catalogue import current_catalogue
from portal.library.models import LibraryEntry
from portal.maths.arrays import Ints
from portal.maths.topics import find_topics, sample, topic_count
from portal.maths.topics_naming import name_topics
from portal.maths.topics_placing import Placing
from portal.papers.models import Paper
from portal.papers.writing import PAPERS
from portal.revisions.models import Revision
from portal.topics.models import Division
from portal.topics.writing import remove_unused_topics, replace_inferred, topic_named

FEWEST_TO_DIVIDE = 10
# Topics are found anew once their papers have multiplied by this.
GROWTH = 2
MOST_TITLES = 500


def infer_all(reading: Iterable[Collection[int]] | None = None) -> None:
    """Infer everything afresh. `reading` is each reader's papers; by default, their libraries."""
    _infer(reading, afresh=True)


def infer_new(reading: Iterable[Collection[int]] | None = None) -> None:
    """Place the papers that wait for it, keeping the topics unless they are outgrown."""
    _infer(reading, afresh=False)


def _infer(reading: Iterable[Collection[int]] | None, *, afresh: bool) -> None:
    revision = Revision.current(PAPERS).number
    topics = Category.objects.filter(code__startswith=TOPIC_PREFIX).values_list("pk", flat=True)
    placing = Placing(current_catalogue(), list(topics))
    afresh |= placing.by_meaning and Division.objects.filter(by_meaning=False).exists()
    divided = set(placing.dominating(_libraries() if reading is None else reading))
    if afresh:
        placing.forget()
        Division.objects.all().delete()
    divisions = {division.within_id: division for division in Division.objects.all()}
    placing.place_in_categories()
    for within in [None, *sorted(divided.union(filter(None, divisions)))]:
        _divide(placing, within, divisions.get(within))
    replace_inferred(placing.changed_papers(), placing.inferred, as_of=revision)
    remove_unused_topics()


def _libraries() -> Iterable[list[int]]:
    libraries = defaultdict(list)
    for reader, paper in LibraryEntry.objects.values_list("reader", "paper"):
        libraries[reader].append(paper)
    return libraries.values()


def _divide(placing: Placing, within: int | None, division: Division | None) -> None:
    papers = placing.members(within) if within else placing.without_category()
    if not len(papers):
        Division.objects.filter(within=within).delete()
        return
    public = placing.public(papers)
    topics = list(division.topics.order_by("pk").values_list("pk", flat=True)) if division else []
    examples = {topic: placing.public(placing.members(topic)) for topic in topics}
    # As when their papers were all replaced, or a job died before it stored the placements.
    deserted = topics and not any(map(len, examples.values()))
    if not division or deserted or len(public) >= max(GROWTH * division.papers, FEWEST_TO_DIVIDE):
        placing.forget(topics)
        examples = _found_topics(placing, public, within)
    placing.join(placing.outside(papers, list(examples)), examples, must_fit=False)


def _found_topics(placing: Placing, papers: Ints, within: int | None) -> dict[int, Ints]:
    """Typical papers by topic. The division is stored even if it has none."""
    groups = []
    if len(papers) >= FEWEST_TO_DIVIDE:
        count = topic_count(len(papers))
        groups = find_topics(placing.catalogue, papers, count, by_meaning=placing.by_meaning)
    names = name_topics([_titles(group) for group in groups])
    with transaction.atomic():
        examples = {
            topic_named(name, within).pk: group
            for name, group in zip(names, groups, strict=True)
            if name
        }
        division, _ = Division.objects.update_or_create(
            within_id=within, defaults={"papers": len(papers), "by_meaning": placing.by_meaning}
        )
        division.topics.set(list(examples))
    return examples


def _titles(papers: Ints) -> list[str]:
    chosen = Paper.objects.public().filter(pk__in=sample(papers, MOST_TITLES).tolist())
    return list(chosen.order_by("pk").values_list("title", flat=True))
