"""Putting papers into a reader's library, and taking them out."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import NamedTuple

from django.db import transaction

from portal.accounts.models import Reader
from portal.library.models import LONGEST_COLLECTION_NAME, Collection, LibraryEntry
from portal.notes import PARAGRAPH_BREAK
from portal.papers.writing import delete_papers
from portal.signals import activity_changed


class Arrival(NamedTuple):
    """A paper on its way into a library, with what its reader had added to it elsewhere."""

    paper_id: int
    note: str = ""
    tags: Sequence[str] = ()
    folders: Sequence[str] = ()


@transaction.atomic(savepoint=False)
def keep_papers(reader: Reader, arrivals: Sequence[Arrival]) -> None:
    """Only ever adds. Call `announce_change` after the last batch."""
    held = reader.library.filter(paper__in={arrival.paper_id for arrival in arrivals})
    entries = {entry.paper_id: entry for entry in held.select_for_update()}
    edited = set()
    folders: dict[int, list[str]] = defaultdict(list)
    for arrival in arrivals:
        key = arrival.paper_id
        entry = entries.setdefault(key, LibraryEntry(reader=reader, paper_id=key))
        known = len(entry.uploaded)
        _add_note_and_tags(entry, arrival)
        names = (folder[:LONGEST_COLLECTION_NAME] for folder in arrival.folders)
        folders[key] += _first_uploaded(entry, "folder", names)
        if entry.pk and len(entry.uploaded) > known:
            edited.add(entry)
    LibraryEntry.objects.bulk_update(edited, ["note", "tags", "uploaded"])
    LibraryEntry.objects.bulk_create(entry for entry in entries.values() if not entry.pk)
    _collect(reader, [(entries[key], name) for key, names in folders.items() for name in names])


@transaction.atomic
def remove_paper(entry: LibraryEntry) -> None:
    """A private paper goes altogether: the library was its only home."""
    entry.delete()
    if entry.paper.private_to_id:
        delete_papers([entry.paper_id])
    announce_change(entry.reader)


def announce_change(reader: Reader) -> None:
    activity_changed.send(sender=LibraryEntry, reader_id=reader.pk)


def _add_note_and_tags(entry: LibraryEntry, arrival: Arrival) -> None:
    written = entry.note.split(PARAGRAPH_BREAK) if entry.note else []
    brought = _first_uploaded(entry, "note", arrival.note.split(PARAGRAPH_BREAK))
    entry.note = PARAGRAPH_BREAK.join(written + [part for part in brought if part not in written])
    entry.tags = list(dict.fromkeys(entry.tags + _first_uploaded(entry, "tag", arrival.tags)))


def _first_uploaded(entry: LibraryEntry, kind: str, texts: Iterable[str]) -> list[str]:
    """Those that no earlier upload brought to this entry, which now remembers them."""
    earlier = set(entry.uploaded)
    by_digest = {sha256(f"{kind}:{text}".encode()).hexdigest()[:16]: text for text in texts if text}
    fresh = {digest: text for digest, text in by_digest.items() if digest not in earlier}
    entry.uploaded += list(fresh)
    return list(fresh.values())


def _collect(reader: Reader, memberships: Sequence[tuple[LibraryEntry, str]]) -> None:
    names = {name for _, name in memberships}
    Collection.objects.bulk_create(
        (Collection(reader=reader, name=name) for name in names), ignore_conflicts=True
    )
    keys = dict(reader.collections.filter(name__in=names).values_list("name", "pk"))
    membership = LibraryEntry.collections.through
    membership.objects.bulk_create(
        (membership(libraryentry=entry, collection_id=keys[name]) for entry, name in memberships),
        ignore_conflicts=True,
    )
