"""Making lists and choosing their editors.

Each function takes the reader who acts. It raises PermissionDenied if they may not, and
ValidationError for bad input.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction

from portal.accounts.models import Reader
from portal.lists.following import announce_list
from portal.lists.models import LONGEST_NAME, CuratedList
from portal.notes import clean_name, clean_text, edited_text

MOST_LISTS = 100
MOST_CO_EDITORS = 50
LONGEST_DESCRIPTION = 5000


@contextmanager
def editing(reader: Reader, curated_list: CuratedList) -> Iterator[None]:
    """Editors take turns, each seeing what the last one wrote."""
    with transaction.atomic():
        try:
            curated_list.refresh_from_db(from_queryset=CuratedList.objects.select_for_update())
        except CuratedList.DoesNotExist:
            raise PermissionDenied("This list has been deleted.") from None
        if not curated_list.is_editable_by(reader):
            raise PermissionDenied("Only a list’s editors can change it.")
        yield


def create_list(reader: Reader, name: str, description: str = "") -> CuratedList:
    if reader.curated_lists.count() >= MOST_LISTS:
        raise ValidationError(f"You can curate up to {MOST_LISTS} lists.")
    return reader.curated_lists.create(
        name=clean_name(name, longest=LONGEST_NAME),
        description=_clean_description(description),
        is_draft=True,
        is_for_everyone=False,
    )


def rename_list(reader: Reader, curated_list: CuratedList, name: str) -> None:
    with editing(reader, curated_list):
        curated_list.name = clean_name(name, longest=LONGEST_NAME)
        curated_list.save()


def describe_list(
    reader: Reader, curated_list: CuratedList, description: str, *, was: str | None = None
) -> None:
    with editing(reader, curated_list):
        typed = _clean_description(description)
        curated_list.description = edited_text(curated_list.description, typed, was=was)
        curated_list.save()


def set_published(reader: Reader, curated_list: CuratedList, *, published: bool) -> None:
    with editing(reader, curated_list):
        curated_list.is_draft = not published
        curated_list.save()
        announce_list(curated_list)


def delete_list(reader: Reader, curated_list: CuratedList) -> None:
    with editing(reader, curated_list):
        _require_manager(reader, curated_list)
        announce_list(curated_list)
        curated_list.delete()


def add_co_editor(reader: Reader, curated_list: CuratedList, username: str) -> Reader:
    with editing(reader, curated_list):
        _require_manager(reader, curated_list)
        name = clean_name(username, longest=LONGEST_NAME)
        co_editor = Reader.named(name)
        if not (co_editor and co_editor.is_active):
            raise ValidationError(f"No one here has the username “{name}”.")
        if curated_list.is_editable_by(co_editor):
            raise ValidationError(f"{co_editor} already edits this list.")
        if curated_list.co_editors.count() >= MOST_CO_EDITORS:
            raise ValidationError(f"A list can have up to {MOST_CO_EDITORS} co-editors.")
        curated_list.co_editors.add(co_editor)
        return co_editor


def remove_co_editor(reader: Reader, curated_list: CuratedList, co_editor: Reader) -> None:
    """Anyone may leave."""
    with editing(reader, curated_list):
        if co_editor != reader:
            _require_manager(reader, curated_list)
        curated_list.co_editors.remove(co_editor)


def _require_manager(reader: Reader, curated_list: CuratedList) -> None:
    if not curated_list.is_managed_by(reader):
        raise PermissionDenied("Only a list’s curator can do that.")


def _clean_description(description: str) -> str:
    return clean_text(description, what="A description", longest=LONGEST_DESCRIPTION)
