from django.db import transaction
from django.utils import timezone

from portal.accounts.models import Reader
from portal.papers.models import Paper
from portal.ratings.models import Rating
from portal.signals import activity_changed


@transaction.atomic
def rate_paper(reader: Reader, paper: Paper, value: Rating.Value | None) -> None:
    """Give or change a rating; None removes it."""
    if value is None:
        Rating.objects.filter(reader=reader, paper=paper).delete()
    else:
        Rating.objects.update_or_create(
            reader=reader, paper=paper, defaults={"value": value, "rated_at": timezone.now()}
        )
    activity_changed.send(sender=Rating, reader_id=reader.pk)
