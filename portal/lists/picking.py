"""The papers on a list. These raise as the functions in `portal.lists.writing` do."""

from collections.abc import Iterable

from django.core.exceptions import ValidationError

from portal.accounts.models import Reader
from portal.lists.following import announce_list
from portal.lists.models import CuratedList, Pick
from portal.lists.writing import editing
from portal.notes import clean_text, edited_text
from portal.papers.models import Paper
from portal.sql import execute_many

MOST_PICKS = 1000
LONGEST_NOTE = 5000
GONE = "Another editor has taken this paper off the list."
PLACE = "UPDATE portal_pick SET position = %s WHERE id = %s AND position <> %s"


def add_picks(reader: Reader, curated_list: CuratedList, papers: Iterable[Paper]) -> list[Pick]:
    with editing(reader, curated_list):
        return append_picks(curated_list, papers)


def append_picks(curated_list: CuratedList, papers: Iterable[Paper]) -> list[Pick]:
    """Put last those that the list lacks, and return their picks. The caller locks the list."""
    held = dict(curated_list.picks.values_list("paper", "position"))
    new = [paper for paper in dict.fromkeys(papers) if paper.pk not in held]
    if any(paper.private_to_id for paper in new):
        raise ValidationError("Share a private paper with the site before you list it.")
    if len(held) + len(new) > MOST_PICKS:
        raise ValidationError(f"A list can have up to {MOST_PICKS:,} papers.")
    announce_list(curated_list)
    return Pick.objects.bulk_create(
        Pick(curated_list=curated_list, paper=paper, position=position)
        for position, paper in enumerate(new, start=max(held.values(), default=0) + 1)
    )


def remove_pick(reader: Reader, pick: Pick) -> None:
    with editing(reader, pick.curated_list):
        pick.delete()
        announce_list(pick.curated_list)


def move_pick(reader: Reader, pick: Pick, position: int) -> None:
    """Positions count from 1. The other picks keep their order, whatever it is by now."""
    with editing(reader, pick.curated_list):
        _reload(pick)
        keys = list(pick.curated_list.picks.exclude(pk=pick.pk).values_list("pk", flat=True))
        keys.insert(min(max(position - 1, 0), len(keys)), pick.pk)
        renumber(keys)
        announce_list(pick.curated_list)


def renumber(pick_ids: Iterable[int]) -> None:
    """Put these picks in this order."""
    execute_many(PLACE, [(place, key, place) for place, key in enumerate(pick_ids, start=1)])


def annotate_pick(reader: Reader, pick: Pick, note: str, *, was: str | None = None) -> None:
    with editing(reader, pick.curated_list):
        _reload(pick)
        typed = clean_text(note, what="A note", longest=max(LONGEST_NOTE, len(pick.note)))
        pick.note = edited_text(pick.note, typed, was=was)
        pick.save(update_fields=["note"])


def _reload(pick: Pick) -> None:
    try:
        pick.refresh_from_db(fields=["position", "note"])
    except Pick.DoesNotExist:
        raise ValidationError(GONE) from None
