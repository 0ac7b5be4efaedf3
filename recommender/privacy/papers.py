"""Naming papers by id and title, where the database has only their numbers."""

import struct
from collections.abc import Callable
from typing import Any

from more_itertools import chunked

from portal.accounts.models import Reader
from portal.papers.models import Paper

PAPERS_PER_QUERY = 900

Name = dict[str, str | None]


class PaperNames:
    """Hands out blank names, and fills many in with one query."""

    def __init__(self, reader: Reader) -> None:
        self._papers = Paper.objects.visible_to(reader).values_list("pk", "public_id", "title")
        self._names: dict[int, Name] = {}
        self._blank: list[int] = []

    def name(self, number: int | str) -> Name:
        """It stays blank for a paper that has been deleted."""
        if (number := int(number)) not in self._names:
            self._names[number] = {"id": None, "title": None}
            self._blank.append(number)
        return self._names[number]

    def look_up(self) -> None:
        for numbers in chunked(self._blank, PAPERS_PER_QUERY):
            for number, public_id, title in self._papers.filter(pk__in=numbers):
                self._names[number].update(id=public_id, title=title)
        self._blank.clear()


# The fields that hold paper numbers in JSON or packed in bytes.
UNPACKERS: dict[str, Callable[[Any, PaperNames], object]] = {
    "tracking.Impression.papers": lambda shown, papers: [
        {"paper": papers.name(number), "place": place, "expert": expert}
        for number, (place, expert) in shown.items()
    ],
    "recommender.StoredLists.rankings": lambda rankings, papers: {
        expert: [
            {"paper": papers.name(number), "preference": preference}
            for number, preference in ranking
        ]
        for expert, ranking in rankings.items()
    },
    "recommender.StoredLists.likenesses": lambda likenesses, papers: [
        {"paper": papers.name(number), "is_like": papers.name(own)}
        for number, own in likenesses.items()
    ],
    "recommender.Membership.papers": lambda packed, papers: [
        papers.name(number) for (number,) in struct.iter_unpack("<i", packed)
    ],
    "recommender.Membership.weights": lambda packed, _: [
        weight for (weight,) in struct.iter_unpack("<f", packed)
    ],
}
