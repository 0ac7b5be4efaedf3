from dataclasses import dataclass

from django.core.paginator import Page

from portal.accounts.models import Reader
from portal.lists.models import Pick
from portal.papers.cards import Card, build_cards


@dataclass(kw_only=True)
class PickCard(Card):
    pick: Pick
    place: int

    @property
    def steps(self) -> list[tuple[str, int]]:
        return [("Up", self.place - 1), ("Down", self.place + 1)]


def build_pick_cards(reader: Reader, page: "Page[Pick]") -> list[PickCard]:
    picks = list(page)
    cards = build_cards(reader, [pick.paper for pick in picks])
    return [
        PickCard(**vars(card), pick=pick, place=place)
        for place, (card, pick) in enumerate(zip(cards, picks, strict=True), page.start_index())
    ]
