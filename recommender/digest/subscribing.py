"""A reader's choices: how often, and to which address."""

from django.conf import settings
from django.core.mail import send_mail
from django.db import transaction
from django.template.loader import render_to_string
from django.utils import timezone

from portal.accounts.models import Reader
from portal.accounts.writing import change_address
from recommender.digest.links import CONFIRM
from recommender.digest.models import Frequency, Subscription
from recommender.digest.requesting import request_due_digests


@transaction.atomic
def set_frequency(reader: Reader, frequency: int) -> None:
    subscription, _ = Subscription.objects.select_for_update().get_or_create(reader=reader)
    subscription.frequency = frequency
    if frequency == Frequency.NEVER:
        subscription.failures, subscription.owed_since = 0, None
    else:
        subscription.due_at = min(subscription.due_at, subscription.next_morning())
    subscription.save()


def propose_address(reader: Reader, address: str) -> None:
    """Mail a link that confirms it. Raises OSError if the mail server does not take that."""
    context = {
        "reader": reader,
        "link": CONFIRM.address(reader.pk, address),
        "site_url": settings.SITE_URL,
    }
    body = render_to_string("digest/confirmation.txt", context)
    send_mail("Confirm your address for Paperkin", body, None, [address])
    Subscription.objects.update_or_create(reader=reader, defaults={"unconfirmed_address": address})


def awaits_confirmation(reader: Reader, address: str) -> bool:
    proposed = Subscription.objects.filter(reader=reader, unconfirmed_address=address)
    return proposed.exists() and not Reader.is_taken(address, other_than=reader)


@transaction.atomic
def confirm_address(reader: Reader, address: str) -> None:
    """It becomes the account's address too, and a digest goes to it at once."""
    change_address(reader, address)
    Subscription.objects.filter(reader=reader).update(
        address=address, unconfirmed_address="", due_at=timezone.now(), failures=0
    )
    request_due_digests()
