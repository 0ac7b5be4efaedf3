"""Forgotten passwords. A link from an administrator could be misused, so it leaves a record."""

from datetime import timedelta
from typing import Any

from django.contrib import messages
from django.contrib.auth.signals import user_logged_in
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.db import transaction
from django.dispatch import receiver
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils import timezone

from portal.accounts.models import Reader, ResetLink

REMINDER_PERIOD = timedelta(days=30)


class MailedResetTokens(PasswordResetTokenGenerator):
    def _make_hash_value(self, user: Any, timestamp: int) -> str:
        # A link from before a deactivation stays dead when the reader returns.
        return f"{super()._make_hash_value(user, timestamp)}{user.deactivated_at}"


@transaction.atomic
def issue_reset_link(reader: Reader, administrator: Reader) -> ResetLink:
    reader.reset_links.update(expires_at=timezone.now())
    link = ResetLink(reader=reader, issued_by=administrator)
    link.issue()
    return link


@receiver(user_logged_in)
def tell_of_reset(request: HttpRequest, user: Reader, **_: Any) -> None:
    """At every sign-in, not just the first, which may be that of whoever misused the link."""
    for link in user.reset_links.filter(used_at__gt=timezone.now() - REMINDER_PERIOD):
        notice = render_to_string("account/messages/reset_by_link.txt", {"link": link})
        messages.warning(request, notice.strip(), fail_silently=True)
