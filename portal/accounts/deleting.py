"""Deleting a reader. Most rows go by cascade; this finds those that no foreign key leads to."""

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.db.models import Q, QuerySet

from portal.accounts.deactivating import end_sessions
from portal.accounts.models import Invitation, Reader
from portal.jobs.cancelling import cancel_jobs
from portal.jobs.queueing import Queue
from portal.lists.following import announce_list
from portal.papers.writing import delete_papers


class LastAdministrator(Exception):
    pass


def is_last_administrator(reader: Reader) -> bool:
    return list(_administrators()) == [reader]


@transaction.atomic
def delete_reader(reader: Reader) -> None:
    """Raises LastAdministrator, and deletes nothing, if the site would be left without one."""
    # The lock keeps two administrators from leaving at once.
    if list(_administrators().select_for_update()) == [reader]:
        raise LastAdministrator
    _leave_lists(reader)
    delete_papers(reader.private_papers.values_list("pk", flat=True))
    cancel_jobs(Queue.READERS, {reader.pk})
    cancel_jobs(Queue.UPLOADS, set(reader.uploads.values_list("pk", flat=True)))
    end_sessions(reader)
    _delete_admin_traces(reader)
    reader.delete()


def _administrators() -> QuerySet[Reader]:
    return Reader.objects.filter(is_superuser=True, is_active=True)


def _leave_lists(reader: Reader) -> None:
    """A list stays, unnamed, while another reader edits it or is recommended papers from it."""
    others = Reader.objects.exclude(pk=reader.pk)
    used = Q(is_draft=False) & (Q(is_for_everyone=True) | Q(followers__in=others))
    kept = used | Q(co_editors__in=others)
    for curated_list in reader.curated_lists.all():
        announce_list(curated_list)
    for theirs in (reader.curated_lists.all(), reader.co_edited_lists.filter(curator=None)):
        theirs.exclude(pk__in=theirs.filter(kept).values("pk")).delete()


def _delete_admin_traces(reader: Reader) -> None:
    entries_about = LogEntry.objects.filter
    reader_type, invitation_type = map(ContentType.objects.get_for_model, (Reader, Invitation))
    entries_about(content_type=reader_type, object_id=str(reader.pk)).delete()
    titles = [str(Invitation(reader=reader))]
    if reader.email:
        titles.append(str(Invitation(email=reader.email)))
        Invitation.objects.filter(email__iexact=reader.email).delete()
    for title in titles:
        entries_about(content_type=invitation_type, object_repr__iexact=title).delete()
