"""Filling the home page from a reader's stored lists. Nothing here trains or scans."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import islice

from django.utils import timezone

from portal.accounts.models import Reader
from portal.papers.cards import Card, build_cards
from portal.papers.models import Paper
from recommender.home.reasons import explain
from recommender.lists.models import StoredLists
from recommender.lists.places import PLACES, WISHLIST, Place
from recommender.maths.aggregation import Choice
from tracking.impressions.recording import record_impression
from tracking.reading.activity import unread_papers

WISHLIST_LENGTH = 10
PANEL_LENGTH = 5
NEVER = datetime.fromtimestamp(0, UTC)


@dataclass
class Section:
    slug: str
    title: str
    description: str
    empty_hint: str
    cards: list[Card]


def stored_lists(reader: Reader) -> StoredLists:
    """Until the worker has ranked for a reader, they get the newest papers."""
    if lists := StoredLists.objects.filter(reader=reader).first():
        return lists
    newest = unread_papers(reader).newest_first().values_list("pk", flat=True)[:WISHLIST_LENGTH]
    first_lists = {
        "rankings": {"newest": [(paper, 1.0) for paper in newest]},
        "confidences": {"newest": 1},
        "likenesses": {},
        "computed_at": NEVER,
        "outdated_at": timezone.now(),
    }
    return StoredLists.objects.get_or_create(reader=reader, defaults=first_lists)[0]


def build_sections(reader: Reader, lists: StoredLists) -> list[Section]:
    chosen = _choose_unread(reader, lists)
    choices = [choice for in_place in chosen.values() for choice in in_place]
    papers = Paper.objects.filter(pk__in=[choice.paper for choice in choices])
    cards = {card.paper.pk: card for card in build_cards(reader, list(papers))}
    for choice, reason in zip(choices, explain(reader, choices, lists.likenesses), strict=True):
        cards[choice.paper].reason = reason
    if choices:
        record_impression(
            reader.pk, {c.paper: (place.slug, c.expert) for place in chosen for c in chosen[place]}
        )
    return [Section(*place, [cards[c.paper] for c in chosen[place]]) for place in chosen]


def _choose_unread(reader: Reader, lists: StoredLists) -> dict[Place, list[Choice]]:
    """The lists may predate the reader's latest reading, so check each choice against it."""
    gone: set[int] = set()
    while True:
        chosen = _choose(lists, gone)
        papers = {choice.paper for in_place in chosen.values() for choice in in_place}
        unread = unread_papers(reader).filter(pk__in=papers).values_list("pk", flat=True)
        if papers == set(unread):
            return chosen
        gone |= papers - set(unread)


def _choose(lists: StoredLists, gone: set[int]) -> dict[Place, list[Choice]]:
    chosen = {}
    taken = set(gone)
    for place in PLACES.values():
        choices = place.choices(lists.rankings, lists.confidences)
        fresh: Iterator[Choice] = (choice for choice in choices if choice.paper not in taken)
        chosen[place] = list(islice(fresh, WISHLIST_LENGTH if place is WISHLIST else PANEL_LENGTH))
        taken.update(choice.paper for choice in chosen[place])
    return chosen
