from django.db import transaction

from portal.accounts.models import Reader
from portal.lists.models import CuratedList
from portal.papers.writing import delete_papers
from portal.signals import lists_changed


@transaction.atomic
def delete_reader(reader: Reader) -> None:
    """Delete a reader, their history and their private papers. Lists that they curate stay."""
    if private_papers := list(reader.private_papers.values_list("pk", flat=True)):
        delete_papers(private_papers)
    was_curator = reader.curated_lists.exists()
    reader.delete()
    if was_curator:
        lists_changed.send(sender=CuratedList)
