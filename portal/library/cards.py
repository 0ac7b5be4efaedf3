from collections.abc import Sequence
from dataclasses import dataclass

from portal.accounts.models import Reader
from portal.library.models import LibraryEntry
from portal.papers.cards import Card, build_cards


@dataclass(kw_only=True)
class LibraryCard(Card):
    entry: LibraryEntry


def build_library_cards(reader: Reader, entries: Sequence[LibraryEntry]) -> list[LibraryCard]:
    cards = build_cards(reader, [entry.paper for entry in entries])
    return [
        LibraryCard(**vars(card), entry=entry) for card, entry in zip(cards, entries, strict=True)
    ]
