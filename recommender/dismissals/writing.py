from django.db import transaction
from django.dispatch import receiver

from portal.accounts.models import Reader
from portal.papers.models import Paper
from portal.signals import activity_changed, papers_merged
from recommender.dismissals.models import Dismissal


@transaction.atomic
def set_dismissed(reader: Reader, paper: Paper, *, dismissed: bool) -> None:
    if dismissed:
        Dismissal.objects.get_or_create(reader=reader, paper=paper)
    else:
        Dismissal.objects.filter(reader=reader, paper=paper).delete()
    activity_changed.send(sender=Dismissal, reader_id=reader.pk)


@receiver(papers_merged)
def move_dismissals(keep: Paper, duplicate: Paper, **_: object) -> None:
    duplicate.dismissals.exclude(reader__in=keep.dismissals.values("reader")).update(paper=keep)
