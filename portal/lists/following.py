from django.contrib.auth.signals import user_logged_in
from django.db import transaction
from django.dispatch import receiver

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


@receiver(user_logged_in)
def follow_default_list(user: Reader, **_: object) -> None:
    """Every way of joining ends in a first sign-in."""
    # Django notes the sign-in after this, because portal comes first among the apps.
    if user.last_login is None:
        for curated_list in CuratedList.objects.published().filter(is_default=True):
            set_following(user, curated_list, follows=True)


def announce_list(curated_list: CuratedList) -> None:
    """Refresh the wish-lists that draw on this list, and no others."""
    if curated_list.is_for_everyone:
        lists_changed.send(sender=CuratedList)
        return
    for reader_id in curated_list.followers.values_list("pk", flat=True):
        lists_changed.send(sender=CuratedList, reader_id=reader_id)
