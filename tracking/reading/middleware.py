import logging
from collections.abc import Callable

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from portal.papers.opening import OPENED_HEADER
from tracking.reading.recording import record_view

logger = logging.getLogger(__name__)

PURPOSE_HEADERS = ("Sec-Purpose", "Purpose", "X-Purpose", "X-Moz")


def is_speculative(request: HttpRequest) -> bool:
    purposes = " ".join(request.headers.get(name, "") for name in PURPOSE_HEADERS).lower()
    return request.method == "HEAD" or "prefetch" in purposes or "preview" in purposes


class ViewRecordingMiddleware:
    """Records the paper that a view says it opened."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        paper_id = response.get(OPENED_HEADER)
        del response[OPENED_HEADER]
        if paper_id and request.user.is_authenticated and not is_speculative(request):
            try:
                record_view(request.user.pk, int(paper_id), timezone.now())
            except DatabaseError as error:
                # The reader came for the paper. The error's text could name it, so log its type.
                logger.error("A view was not recorded: %s", type(error).__name__)
        return response
