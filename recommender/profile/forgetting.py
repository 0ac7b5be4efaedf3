"""Taking things out of a reader's past, along with the lists that were made from them."""

from django.db import transaction

from portal.accounts.models import Reader
from portal.library.models import LibraryEntry
from portal.lists.models import CuratedList
from portal.papers.writing import delete_papers
from portal.signals import lists_changed
from recommender.confidences.models import ReaderConfidences
from recommender.dismissals.models import Dismissal
from recommender.lists.waiting import discard_lists
from tracking.steering.history import forget_history, forget_paper


@transaction.atomic
def remove_from_history(reader: Reader, paper_id: int) -> None:
    discard_lists(reader.pk)
    forget_paper(reader, paper_id)


@transaction.atomic
def start_over(reader: Reader, *, library: bool = False, lists: bool = False) -> None:
    """With `library`, empty that too. With `lists`, stop following any."""
    discard_lists(reader.pk)
    reader.picked_categories.all().delete()
    reader.mutes.all().delete()
    reader.pinned_confidences.all().delete()
    ReaderConfidences.objects.filter(reader=reader).delete()
    Dismissal.objects.filter(reader=reader).delete()
    if library:
        _empty_library(reader)
    if lists:
        CuratedList.followers.through.objects.filter(reader=reader).delete()
        lists_changed.send(sender=CuratedList, reader_id=reader.pk)
    forget_history(reader)


def _empty_library(reader: Reader) -> None:
    LibraryEntry.objects.filter(reader=reader).delete()
    reader.collections.all().delete()
    delete_papers(reader.private_papers.values_list("pk", flat=True))
