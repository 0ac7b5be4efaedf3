"""How the papers that each place and expert recommended were rated."""

from collections import defaultdict
from datetime import datetime, time, timedelta
from typing import Any, TypedDict

from django.db.models import Case, Count, F, Q, QuerySet, Value, When
from django.db.models.functions import TruncMonth
from django.utils import timezone

from portal.maths.anonymity import FEWEST_CONTRIBUTORS
from portal.ratings.models import Rating
from tracking.impressions.models import Credit

MONTHS = 12
ALL_MONTHS = "all"


class Tally(TypedDict):
    good: int
    moderate: int
    bad: int


def count_ratings() -> dict[str, object]:
    """For places and for families: {name: {month or ALL_MONTHS: tally}}."""
    months = _latest_months()
    credits = Credit.objects.filter(
        rating__rated_at__gte=months[0], rating__reader__contributes=True
    ).annotate(month=TruncMonth("rating__rated_at"))
    family = Case(When(expert__startswith="list:", then=Value("list")), default=F("expert"))
    return {
        "months": [f"{month:%Y-%m}" for month in months],
        "places": _by_name(credits.annotate(name=F("place"))),
        "experts": _by_name(credits.annotate(name=family)),
    }


def _latest_months() -> list[datetime]:
    firsts = [timezone.localdate().replace(day=1)]
    while len(firsts) < MONTHS:
        firsts.insert(0, (firsts[0] - timedelta(days=1)).replace(day=1))
    return [timezone.make_aware(datetime.combine(first, time.min)) for first in firsts]


def _by_name(credits: QuerySet[Any]) -> dict[str, dict[str, Tally]]:
    counts = {value: Count("pk", filter=Q(rating__value=value)) for value in Rating.Value.values}
    tallies: dict[str, dict[str, Tally]] = defaultdict(dict)
    for groups in credits.values("name"), credits.values("name", "month"):
        rows = groups.annotate(readers=Count("rating__reader", distinct=True), **counts)
        # The ratings of fewer readers would be a colleague's opinions.
        for row in rows.filter(readers__gte=FEWEST_CONTRIBUTORS):
            period = f"{row['month']:%Y-%m}" if "month" in row else ALL_MONTHS
            tally = Tally(good=row["good"], moderate=row["moderate"], bad=row["bad"])
            tallies[row["name"]][period] = tally
    return tallies
