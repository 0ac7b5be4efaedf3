"""Which papers a list is drawn from, and for whom: a period, or one of the reader's collections."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from django.db.models import Q
from django.utils import timezone

from portal.library.models import Collection
from portal.papers.models import UNDATED, UPLOAD, Paper
from recommender.lists.attendance import last_visit

ALL = "all"
NEW = "new"
PERIOD_DAYS = {"day": 1, "week": 7, "month": 30}
# A paper is announced up to this long after the date that it bears, as over a weekend at arXiv.
ANNOUNCEMENT_LAG = timedelta(days=4)


class UnknownScope(ValueError):
    pass


@dataclass(frozen=True)
class Scope:
    """Newness goes by a paper's own date, so no back-fill, revision or upload can confer it."""

    key: str = ALL
    first_day: date = date.min
    last_day: date = date.max
    arrived_after: datetime | None = None
    collection: Collection | None = None

    @property
    def condition(self) -> Q:
        if self.first_day == date.min:
            return Q()
        dated = Q(published_on__range=(self.first_day, self.last_day))
        if self.arrived_after:
            return dated & Q(added_at__gt=self.arrived_after) & ~Q(origin=UPLOAD)
        return dated


def arrivals_since(moment: datetime) -> Scope:
    return Scope(NEW, timezone.localdate(moment) - ANNOUNCEMENT_LAG, tomorrow(), moment)


def find_scope(reader_id: int, key: str) -> Scope:
    if key == ALL:
        return Scope()
    if key == NEW:
        return arrivals_since(last_visit(reader_id))
    if key in PERIOD_DAYS:
        return _period(key)
    kind, _, number = key.partition(":")
    if kind == "collection" and number.isdecimal() and len(number) < 19:
        for collection in Collection.objects.filter(reader_id=reader_id, pk=int(number)):
            return Scope(f"collection:{collection.pk}", collection=collection)
    raise UnknownScope(f"A scope is {ALL}, {NEW}, {', '.join(PERIOD_DAYS)} or collection:NUMBER.")


def _period(key: str) -> Scope:
    """Up to today or, if no paper is that recent, up to the newest one."""
    length = timedelta(days=PERIOD_DAYS[key])
    first_day = timezone.localdate() - length
    dated = Paper.objects.public().filter(published_on__range=(UNDATED + 2 * length, tomorrow()))
    newest = dated.newest_first().values_list("published_on", flat=True).first()
    if newest is None or newest >= first_day:
        return Scope(key, first_day, tomorrow())
    return Scope(key, newest - length + timedelta(days=1), newest)


def tomorrow() -> date:
    """It is already that somewhere. Later dates are those of journal issues still to come."""
    return timezone.localdate() + timedelta(days=1)
