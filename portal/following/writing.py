from django.core.exceptions import ValidationError
from django.db import transaction

from portal.accounts.models import Reader
from portal.following.matches import condition_of
from portal.following.models import Follow

MOST_FOLLOWS = 100


def find_follow(reader: Reader, kind: str, text: str) -> Follow | None:
    """However it was spelt: “Müller, K.” is “k muller”."""
    condition = condition_of(kind, text)
    follows = reader.follows.filter(kind=kind)
    return next((each for each in follows if condition_of(kind, each.text) == condition), None)


@transaction.atomic
def start_following(reader: Reader, kind: str, text: str) -> Follow:
    """Raises ValidationError, with a message for the reader."""
    if not condition_of(kind, text):
        raise ValidationError("There is no word or name in that to follow.")
    # Two requests at once must not both find room.
    Reader.objects.select_for_update().get(pk=reader.pk)
    if existing := find_follow(reader, kind, text):
        return existing
    if reader.follows.count() >= MOST_FOLLOWS:
        raise ValidationError(
            f"You can follow up to {MOST_FOLLOWS} authors and phrases. Unfollow one first."
        )
    return reader.follows.create(kind=kind, text=" ".join(text.split()))
