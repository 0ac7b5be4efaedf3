from django.http import HttpRequest

from portal.accounts.models import Reader


class ReaderRequest(HttpRequest):
    """The type of a request that has passed the sign-in check."""

    user: Reader
