"""Inviting people by their addresses."""

from collections.abc import Iterator, Sequence
from smtplib import SMTPRecipientsRefused

from django.conf import settings
from django.core.mail import get_connection, send_mail
from django.db import transaction
from django.db.models.functions import Lower
from django.template.loader import render_to_string

from portal.accounts.models import Invitation, Reader


@transaction.atomic
def invite_all(
    addresses: Sequence[str], *, replace: bool
) -> tuple[list[Invitation], list[tuple[str, str]]]:
    """The new invitations, and the lower-case addresses that got none, each with the reason."""
    readers = Reader.objects.annotate(lowered=Lower("email")).filter(lowered__in=addresses)
    holders = {reader.email.lower(): reader for reader in readers}
    earlier = Invitation.unexpired().annotate(lowered=Lower("email")).filter(lowered__in=addresses)
    if replace:
        earlier.delete()
    awaited = {invitation.email.lower() for invitation in earlier}
    invitations, skipped = [], []
    for address in addresses:
        holder = holders.get(address)
        if holder and not holder.is_active:
            skipped.append((address, f"Belongs to {holder}, who is deactivated."))
        elif holder and holder.has_joined:
            skipped.append((address, f"Already a reader: {holder}."))
        elif address in awaited:
            skipped.append((address, "Already invited, and that link still works."))
        else:
            invitation = Invitation(email=address, reader=holder)
            invitation.make_secret()
            invitations.append(invitation)
    return Invitation.objects.bulk_create(invitations), skipped


def mail_invitations(invitations: Sequence[Invitation]) -> Iterator[Invitation]:
    """Yields those that the mail server takes. Raises OSError if the server itself fails."""
    with get_connection() as server:
        for invitation in invitations:
            context = {"invitation": invitation, "site_url": settings.SITE_URL}
            body = render_to_string("account/email/invitation.txt", context)
            try:
                send_mail(
                    "You are invited to Paperkin", body, None, [invitation.email], connection=server
                )
            except SMTPRecipientsRefused:
                continue
            yield invitation
