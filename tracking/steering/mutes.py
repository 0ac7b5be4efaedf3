"""Keeping categories, authors and keywords out of a reader's recommendations."""

import re

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet

from portal.accounts.models import Reader
from portal.categories.models import Category
from portal.maths.words import terms_of
from portal.papers.models import Paper
from portal.search.authors import by_author
from portal.search.fulltext import Papers, matching
from portal.signals import activity_changed
from portal.sql import select
from tracking.steering.models import LONGEST_MUTE, Mute

MOST_MUTES = 200
QUOTES = re.compile('["“”„]')


@transaction.atomic
def mute(reader: Reader, kind: str, value: str) -> Mute:
    """A category goes by its code or name. Raises ValidationError with a reason for the reader."""
    value = " ".join(value.split())
    if len(value) > LONGEST_MUTE:
        raise ValidationError(f"Use at most {LONGEST_MUTE} characters.")
    if kind == Mute.Kind.CATEGORY:
        value = _category_code(value)
    elif not terms_of(value):
        raise ValidationError("Type a word or a name to mute.")
    same = reader.mutes.filter(kind=kind, value__iexact=value).first()
    if same:
        return same
    if reader.mutes.count() >= MOST_MUTES:
        raise ValidationError(f"You can have up to {MOST_MUTES} mutes. Unmute something first.")
    muted, _ = reader.mutes.get_or_create(kind=kind, value=value)
    activity_changed.send(sender=Mute, reader_id=reader.pk)
    return muted


@transaction.atomic
def unmute(reader: Reader, mute_id: int) -> None:
    reader.mutes.filter(pk=mute_id).delete()
    activity_changed.send(sender=Mute, reader_id=reader.pk)


def muted_paper_ids(reader_id: int) -> set[int]:
    return _muted_among(reader_id, Paper.objects.all())


def without_muted(reader: Reader, papers: Papers) -> Papers:
    """Meant for a page's worth of candidates."""
    muted = _muted_among(reader.pk, papers)
    return papers.exclude(pk__in=muted) if muted else papers


def _muted_among(reader_id: int, papers: QuerySet[Paper]) -> set[int]:
    mutes = select("SELECT kind, value FROM tracking_mute WHERE reader_id = %s", reader_id)
    matches = [_matches(papers, *each).order_by().values_list("pk", flat=True) for each in mutes]
    return set(matches[0].union(*matches[1:])) if matches else set()


def _matches(papers: QuerySet[Paper], kind: str, value: str) -> QuerySet[Paper]:
    if kind == Mute.Kind.CATEGORY:
        return papers.filter(placements__category__code=value)
    if kind == Mute.Kind.AUTHOR:
        return by_author(papers, value)
    return matching(papers, f'"{QUOTES.sub(" ", value)}"')


def _category_code(text: str) -> str:
    for lookup in ("code", "code__iexact", "name__iexact"):
        codes: list[str] = list(
            Category.objects.filter(**{lookup: text}).values_list("code", flat=True)
        )
        if len(codes) == 1:
            return codes[0]
        if codes:
            raise ValidationError(f"Several categories have that name. Use {' or '.join(codes)}.")
    raise ValidationError(f"No category has the name or code “{text}”.")
