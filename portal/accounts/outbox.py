"""Long rosters, which the worker mails.

No secret is stored, so the worker makes each link as it sends it. Until then the invitation's
hash has a prefix, and so matches no link.
"""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import Value
from django.db.models.functions import Concat, Left

from portal.accounts.inviting import mail_invitations
from portal.accounts.models import Invitation
from portal.jobs.queueing import Queue, request_job

WAITING = "waiting:"
REFUSED = "refused:"


@transaction.atomic
def mail_later(invitations: Sequence[Invitation]) -> None:
    rows = Invitation.objects.filter(pk__in=[invitation.pk for invitation in invitations])
    rows.update(token_hash=Concat(Value(WAITING), Left("token_hash", 32)))
    request_job(Queue.UPLOADS, f"{__name__}.mail_waiting")


def mail_waiting() -> None:
    waiting = Invitation.unexpired().filter(token_hash__startswith=WAITING)
    while invitation := waiting.first():
        _claim_and_mail(invitation)


def mailing_problem(invitation: Invitation) -> str:
    if invitation.token_hash.startswith(WAITING):
        return "Waiting to be mailed"
    return "The address was refused" if invitation.token_hash.startswith(REFUSED) else ""


def _claim_and_mail(invitation: Invitation) -> None:
    mark = invitation.token_hash
    invitation.make_secret()
    row = Invitation.objects.filter(pk=invitation.pk)
    if not row.filter(token_hash=mark).update(token_hash=invitation.token_hash):
        return
    try:
        if not list(mail_invitations([invitation])):
            row.update(token_hash=mark.replace(WAITING, REFUSED))
    except OSError:
        row.update(token_hash=mark)
        raise
