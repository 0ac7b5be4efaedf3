"""Drawing recommendations from a reader's stored lists. Nothing here trains or scans."""

from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from portal.accounts.models import Reader
from portal.papers.models import Paper
from portal.sql import select, slots
from recommender.confidences.reading import current_overrides
from recommender.lists.places import PLACES, Place
from recommender.lists.reasons import RecommendedCard, recommended_cards
from recommender.lists.scopes import ALL, Scope, find_scope
from recommender.lists.waiting import stored_lists
from recommender.maths.aggregation import Choice, Ranking
from tracking.reading.activity import unread_papers
from tracking.steering.mutes import without_muted

STOPGAP_LENGTH = 50
LATEST = (
    "SELECT id, added_at FROM portal_paper WHERE private_to_id IS NULL ORDER BY id DESC LIMIT 1"
)
# A paper with a row of the reader's in any of these is done with.
HANDLED_IN = ("tracking_view", "portal_libraryentry", "portal_rating", "recommender_dismissal")
HANDLED = "SELECT paper_id FROM {} WHERE reader_id = %s AND paper_id IN ({})"


class Recommendations(NamedTuple):
    cards: list[RecommendedCard]
    has_more: bool
    is_updating: bool


class Shelf:
    """A reader's stored lists for one scope."""

    def __init__(self, reader: Reader, scope: Scope) -> None:
        self._reader = reader
        self.last_arrival = next((paper.added_at for paper in Paper.objects.raw(LATEST)), None)
        self._lists = stored_lists(reader, scope.key, self.last_arrival)
        self.overrides = current_overrides()
        self.is_updating = self._lists.is_updating
        self.is_impersonal = (
            not self._lists.rankings.get("interesting") and not self._lists.likenesses
        )
        self._scope = scope
        self._eligible: dict[int, Paper] = {}

    def fill(
        self, lengths: Mapping[Place, int], offset: int = 0
    ) -> dict[Place, list[RecommendedCard]]:
        """Cards for each place in turn, and each paper once."""
        chosen = self._choose_eligible({place: offset + lengths[place] for place in lengths})
        chosen = {place: choices[offset:] for place, choices in chosen.items()}
        choices = [choice for in_place in chosen.values() for choice in in_place]
        cards = recommended_cards(self._reader, choices, self._eligible, self._lists.likenesses)
        return {
            place: [cards[c.paper] for c in chosen[place] if c.paper in cards] for place in chosen
        }

    def _choose_eligible(self, lengths: Mapping[Place, int]) -> dict[Place, list[Choice]]:
        """The lists may predate the reader's latest act, so check each choice against it."""
        rankings, confidences = self.overrides.cut(self._lists.rankings), self._lists.confidences
        if not rankings:
            # The worker has not ranked for this reader yet.
            newest = (
                unread_papers(self._reader)
                .filter(self._scope.condition)
                .newest_first()
                .values_list("pk", flat=True)
            )
            rankings = {"newest": [(paper, 1.0) for paper in newest[:STOPGAP_LENGTH]]}
            confidences = {"newest": 1}
        gone: set[int] = set()
        while True:
            chosen = _choose(rankings, confidences, lengths, gone)
            papers = {choice.paper for in_place in chosen.values() for choice in in_place}
            self._eligible |= self._eligible_among(papers.difference(self._eligible))
            if not (failed := papers.difference(self._eligible)):
                return chosen
            gone |= failed

    def _eligible_among(self, numbers: set[int]) -> dict[int, Paper]:
        handled = " UNION ".join(HANDLED.format(table, slots(numbers)) for table in HANDLED_IN)
        rows = select(handled, *[self._reader.pk, *numbers] * len(HANDLED_IN))
        fresh = numbers.difference(number for (number,) in rows)
        papers = Paper.objects.recommendable().filter(self._scope.condition, pk__in=fresh)
        # Checking mutes takes a search, so it is left to the worker once that has seen them.
        if not self._lists.rankings or self._lists.outdated_at >= self._lists.computed_at:
            papers = without_muted(self._reader, papers)
        return {paper.pk: paper for paper in papers}


def recommend(
    reader: Reader, place: str, scope: str = ALL, count: int = 20, offset: int = 0
) -> Recommendations:
    """Part of one list, taken whole: unlike on the home page, other lists do not thin it."""
    shelf = Shelf(reader, find_scope(reader.pk, scope))
    [cards] = shelf.fill({PLACES[place]: count + 1}, offset).values()
    return Recommendations(cards[:count], len(cards) > count, shelf.is_updating)


def _choose(
    rankings: Mapping[str, Ranking],
    confidences: Mapping[str, int],
    lengths: Mapping[Place, int],
    gone: set[int],
) -> dict[Place, list[Choice]]:
    chosen = {}
    taken = set(gone)
    for place, length in lengths.items():
        choices = place.choices(rankings, confidences)
        chosen[place] = list(islice((c for c in choices if c.paper not in taken), length))
        taken.update(choice.paper for choice in chosen[place])
    return chosen
