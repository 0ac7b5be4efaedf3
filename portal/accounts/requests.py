from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails

from portal.accounts.models import Reader


class ReaderRequest(HttpRequest):
    """The type of a request that has passed the sign-in check."""

    user: Reader
    htmx: HtmxDetails
