"""Rate limits, counted in the database so that every process sees them."""

import math
from time import time

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.db.models import F
from django.http import HttpRequest
from django.utils.crypto import salted_hmac
from rest_framework.exceptions import Throttled

from portal.api.models import RequestCount


def count_request(request: HttpRequest) -> None:
    """Count against the reader, or failing that the address. Raises `Throttled` past the limit."""
    if request.user.is_authenticated:
        _count(f"reader {request.user.pk}", settings.API_READER_REQUESTS_PER_MINUTE)
    else:
        address = get_adapter().get_client_ip(request)
        _count(f"address {address}", settings.API_STRANGER_REQUESTS_PER_MINUTE)


def _count(caller: str, limit: int) -> None:
    """An allowed request costs one write, and a refused one none."""
    minute, second = divmod(time(), 60)
    count, is_first = RequestCount.objects.get_or_create(
        minute=int(minute), caller=salted_hmac("api caller", caller, algorithm="sha256").hexdigest()
    )
    if is_first:
        RequestCount.objects.filter(minute__lt=count.minute - 1).delete()
        return
    # Of several processes that race for the last request, the condition lets one through.
    below_limit = RequestCount.objects.filter(pk=count.pk, requests__lt=limit)
    if count.requests >= limit or not below_limit.update(requests=F("requests") + 1):
        raise Throttled(wait=math.ceil(60 - second))
