"""Taking a reader's activity out of everyone else's recommendations."""

from django.db import transaction
from django.db.models.signals import post_delete
from django.dispatch import receiver

from portal.accounts.models import Reader
from portal.signals import activity_changed
from recommender.lessons.forgetting import forget_lessons


@transaction.atomic
def set_contributing(reader: Reader, contributes: bool) -> None:
    if reader.contributes == contributes:
        return
    reader.contributes = contributes
    reader.save(update_fields=["contributes"])
    activity_changed.send(sender=Reader, reader_id=reader.pk)
    forget_lessons()


@receiver(post_delete, sender=Reader)
def forget_deleted_reader(**_: object) -> None:
    forget_lessons()
