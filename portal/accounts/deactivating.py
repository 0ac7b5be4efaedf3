"""Locking a reader out. Their history and lists stay; nothing that let them in ever works again."""

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from portal.accounts.models import Invitation, Reader, ResetLink
from portal.signals import reader_deactivated


@transaction.atomic
def deactivate_reader(reader: Reader) -> None:
    reader.is_active, reader.deactivated_at = False, timezone.now()
    reader.save(update_fields=["is_active", "deactivated_at"])
    end_sessions(reader)
    reader.api_tokens.all().delete()
    reader.sign_in_links.all().delete()
    reader.invitations.all().delete()
    if reader.email:
        Invitation.objects.filter(email__iexact=reader.email).delete()
    reset_links = ResetLink.unexpired().filter(Q(reader=reader) | Q(issued_by=reader))
    reset_links.update(expires_at=reader.deactivated_at)
    reader_deactivated.send(Reader, reader_id=reader.pk)


def end_sessions(reader: Reader) -> None:
    for session in Session.objects.all():
        if session.get_decoded().get(SESSION_KEY) == str(reader.pk):
            session.delete()
