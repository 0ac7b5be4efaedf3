"""Sending each digest at most once.

SMTP cannot be asked whether a message arrived. So a digest is recorded as sent before it is, and
the record is undone only if the server certainly did not take it.
"""

import logging
from collections.abc import Collection
from contextlib import suppress
from datetime import timedelta
from smtplib import SMTPRecipientsRefused, SMTPResponseException

from django.conf import settings
from django.core.mail import get_connection
from django.db import transaction
from django.utils import timezone

from portal.serving.logs import discreet_traceback
from recommender.digest.composing import choose_papers, write_message
from recommender.digest.models import SentPaper, Subscription
from recommender.digest.requesting import request_due_digests

DIGESTS_PER_TURN = 10
# The pause after each failure in a row; the last one repeats.
RETRY_PAUSES = [timedelta(minutes=15), timedelta(hours=1), timedelta(hours=4), timedelta(days=1)]
# A ValueError is an address that SMTP cannot carry.
REFUSALS = (SMTPRecipientsRefused, SMTPResponseException, ValueError)

logger = logging.getLogger(__name__)


def send_due_digests() -> None:
    """Takes one turn and queues the next, so that other bulk work passes in between."""
    if not settings.SENDS_MAIL:
        return
    due = Subscription.objects.due().select_related("reader").order_by("due_at")
    for subscription in due[:DIGESTS_PER_TURN]:
        try:
            send_digest(subscription)
        except Exception as error:
            logger.error("A digest will be tried again later.\n%s", discreet_traceback(error))
            _postpone(subscription)
    if due.exists():
        request_due_digests()


def send_digest(subscription: Subscription) -> None:
    digest = choose_papers(subscription)
    if not digest.cards:
        _claim(subscription, [])
        return
    paper_ids = [card.paper.pk for card in digest.cards]
    message = write_message(subscription, digest)
    message.connection = server = get_connection()
    try:
        # Before the claim, so that a server which is down or slow costs no papers.
        server.open()
        if _claim(subscription, paper_ids):
            try:
                message.send()
            except REFUSALS:
                _release(subscription, paper_ids)
                raise
            except OSError:
                logger.warning("The mail server hung up during a digest, which is not resent.")
    finally:
        with suppress(OSError):
            server.close()


@transaction.atomic
def _claim(subscription: Subscription, paper_ids: Collection[int]) -> bool:
    """Of two workers that read the same row, only one still finds it due."""
    unchanged = Subscription.objects.due().filter(
        pk=subscription.pk, due_at=subscription.due_at, address=subscription.address
    )
    if not unchanged.update(due_at=subscription.next_morning(), failures=0, owed_since=None):
        return False
    SentPaper.objects.bulk_create(
        SentPaper(reader=subscription.reader, paper_id=paper_id) for paper_id in paper_ids
    )
    return True


@transaction.atomic
def _release(subscription: Subscription, paper_ids: Collection[int]) -> None:
    subscription.reader.sent_papers.filter(paper__in=paper_ids).delete()
    Subscription.objects.filter(pk=subscription.pk).update(due_at=subscription.due_at)


def _postpone(subscription: Subscription) -> None:
    pause = RETRY_PAUSES[min(subscription.failures, len(RETRY_PAUSES) - 1)]
    Subscription.objects.filter(pk=subscription.pk, due_at=subscription.due_at).update(
        due_at=timezone.now() + pause,
        failures=subscription.failures + 1,
        owed_since=subscription.new_since(),
    )
