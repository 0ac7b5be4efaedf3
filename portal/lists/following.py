from django.db import transaction

from portal.accounts.models import Reader
from portal.lists.models import CuratedList
from portal.signals import lists_changed


@transaction.atomic
def set_following(reader: Reader, curated_list: CuratedList, *, follows: bool) -> None:
    if follows:
        curated_list.followers.add(reader)
    else:
        curated_list.followers.remove(reader)
    lists_changed.send(sender=CuratedList, reader_id=reader.pk)


def announce_list(curated_list: CuratedList) -> None:
    """Refresh the wish-lists that draw on this list, and no others."""
    if curated_list.is_for_everyone:
        lists_changed.send(sender=CuratedList)
        return
    for reader_id in curated_list.followers.values_list("pk", flat=True):
        lists_changed.send(sender=CuratedList, reader_id=reader_id)
