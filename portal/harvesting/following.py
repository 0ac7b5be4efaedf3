from collections.abc import Iterable
from datetime import date

from django.db import transaction

from portal.harvesting.models import Source
from portal.harvesting.requesting import harvest_now

# A kind of source, and its query.
Choice = tuple[str, str]


@transaction.atomic
def follow(choices: Iterable[Choice], first_day: date) -> None:
    """A source that is already followed is fetched again if its period has grown."""
    keys = []
    for kind, query in choices:
        source, _ = Source.objects.get_or_create(
            kind=kind, query__iexact=query, defaults={"query": query, "first_day": first_day}
        )
        keys.append(source.pk)
    followed = Source.objects.filter(pk__in=keys)
    longer = followed.filter(first_day__gt=first_day)
    longer.update(first_day=first_day, covered_to=None, began_on=None, cursor="")
    harvest_now(followed)
