"""A reader's collections. Bad input raises ValidationError."""

from collections.abc import Iterable

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction

from portal.accounts.models import Reader
from portal.library.entries import save_paper
from portal.library.models import LONGEST_COLLECTION_NAME, Collection, LibraryEntry
from portal.library.writing import announce_change
from portal.notes import clean_name
from portal.papers.models import Paper

MOST_COLLECTIONS = 1000


def create_collection(reader: Reader, name: str) -> Collection:
    """Returns the existing one if the reader has used the name."""
    name = clean_name(name, longest=LONGEST_COLLECTION_NAME)
    if reader.collections.exclude(name=name).count() >= MOST_COLLECTIONS:
        raise ValidationError(f"You can have up to {MOST_COLLECTIONS:,} collections.")
    return reader.collections.get_or_create(name=name)[0]


def rename_collection(collection: Collection, name: str) -> None:
    name = clean_name(name, longest=LONGEST_COLLECTION_NAME)
    try:
        with transaction.atomic():
            Collection.objects.filter(pk=collection.pk).update(name=name)
    except IntegrityError:
        raise ValidationError(f"You already have a collection named “{name}”.") from None
    collection.name = name


@transaction.atomic
def delete_collection(collection: Collection) -> None:
    """Its papers stay in the library."""
    collection.delete()
    announce_change(collection.reader)


@transaction.atomic
def add_to_collection(collection: Collection, paper: Paper) -> LibraryEntry:
    entry = save_paper(collection.reader, paper)
    entry.collections.add(collection)
    announce_change(collection.reader)
    return entry


@transaction.atomic
def set_collections(entry: LibraryEntry, collections: Iterable[Collection]) -> None:
    wanted = set(collections)
    if any(collection.reader_id != entry.reader_id for collection in wanted):
        raise ValidationError("There is no such collection.")
    if wanted != set(entry.collections.all()):
        entry.collections.set(wanted)
        announce_change(entry.reader)
