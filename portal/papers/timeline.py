"""Pages of papers by date. A page starts from a place in an index, so all cost the same."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import BigIntegerField, Exists, OuterRef, Q, QuerySet

from portal.papers.models import PaperQuerySet, Placement

PAGE_SIZE = 25
ANY_DATE = Q()


class Place(NamedTuple):
    """Where a paper stands in date order."""

    day: date
    paper_id: int

    @classmethod
    def parse(cls, text: str) -> Place:
        day, _, paper_id = text.partition("_")
        if not 0 <= int(paper_id) <= BigIntegerField.MAX_BIGINT:
            raise ValueError("No paper has that number.")
        return cls(date.fromisoformat(day), int(paper_id))

    @classmethod
    def end_of(cls, day: date) -> Place:
        return cls(day, BigIntegerField.MAX_BIGINT)

    def __str__(self) -> str:
        return f"{self.day}_{self.paper_id}"


@dataclass(frozen=True)
class Page:
    """Papers, newest first, and the places from which the pages on either side continue."""

    paper_ids: list[int]
    newer: Place | None
    older: Place | None


class Timeline:
    def __init__(
        self, papers: PaperQuerySet, category_ids: Sequence[int] | None = None, dated: Q = ANY_DATE
    ) -> None:
        self._rows: QuerySet[Any]
        placements = Placement.objects.filter(category__in=category_ids or ())
        if category_ids is None:
            self._rows, self._key = papers.filter(dated), "id"
        elif len(category_ids) > 1 and connection.vendor == "postgresql":
            # Unlike SQLite, it cannot merge several categories' runs of the index.
            is_placed = Exists(placements.filter(paper=OuterRef("pk")))
            self._rows, self._key = papers.filter(dated, is_placed), "id"
        else:
            # As a subquery, the filter on papers cannot lure the planner away from the date index.
            is_allowed = Exists(papers.filter(pk=OuterRef("paper")))
            self._rows, self._key = placements.filter(dated, is_allowed).distinct(), "paper_id"

    def older_than(self, start: Place | None) -> Page:
        """The page that follows a place, or the first page."""
        places = self.places_after(start, PAGE_SIZE + 1)
        shown = places[:PAGE_SIZE]
        has_newer = start and shown and self._newer(shown[0], 1)
        return Page(
            [place.paper_id for place in shown],
            newer=shown[0] if has_newer else None,
            older=shown[-1] if len(places) > PAGE_SIZE else None,
        )

    def newer_than(self, end: Place) -> Page:
        """The page that precedes a place."""
        places = self._newer(end, PAGE_SIZE + 1)
        return self.older_than(places[-1] if len(places) > PAGE_SIZE else None)

    def places_after(self, start: Place | None, limit: int) -> list[Place]:
        """Newest first."""
        place = start or Place.end_of(date.max)
        rows = self._rows.filter(published_on__lte=place.day).exclude(
            published_on=place.day, **{f"{self._key}__gte": place.paper_id}
        )
        return self._places(rows.order_by("-published_on", f"-{self._key}"), limit)

    def _newer(self, place: Place, limit: int) -> list[Place]:
        rows = self._rows.filter(published_on__gte=place.day).exclude(
            published_on=place.day, **{f"{self._key}__lte": place.paper_id}
        )
        return self._places(rows.order_by("published_on", self._key), limit)

    def _places(self, rows: QuerySet[Any], limit: int) -> list[Place]:
        return [Place(*row) for row in rows.values_list("published_on", self._key)[:limit]]
