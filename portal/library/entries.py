"""Saving one paper, and what a reader adds to it. Bad input raises ValidationError."""

from django.core.exceptions import ValidationError
from django.db import transaction

from portal.accounts.models import Reader
from portal.library.models import LibraryEntry
from portal.library.writing import announce_change, remove_paper
from portal.notes import clean_text, edited_text
from portal.papers.models import Paper

LONGEST_NOTE = 50_000


@transaction.atomic
def save_paper(reader: Reader, paper: Paper) -> LibraryEntry:
    entry, is_new = reader.library.get_or_create(
        paper=paper, defaults={"status": LibraryEntry.Status.TO_READ}
    )
    if is_new:
        announce_change(reader)
    return entry


@transaction.atomic
def unsave_paper(reader: Reader, paper: Paper) -> bool:
    """Undo a plain save. If more would be lost, do nothing and return False."""
    entry = reader.library.select_for_update().filter(paper=paper).first()
    if entry is None:
        return True
    if entry.note or entry.tags or paper.private_to_id or entry.collections.exists():
        return False
    remove_paper(entry)
    return True


@transaction.atomic
def set_note(entry: LibraryEntry, note: str, *, was: str | None = None) -> None:
    entry.refresh_from_db(from_queryset=LibraryEntry.objects.select_for_update())
    # An upload may have brought a longer note, which has to stay editable.
    note = clean_text(note, what="A note", longest=max(LONGEST_NOTE, len(entry.note)))
    entry.note = edited_text(entry.note, note, was=was)
    entry.save(update_fields=["note"])


def set_status(entry: LibraryEntry, status: str) -> None:
    if status and status not in LibraryEntry.Status.values:
        raise ValidationError(f"A status is one of {', '.join(LibraryEntry.Status.values)}.")
    entry.status = status
    entry.save(update_fields=["status"])
