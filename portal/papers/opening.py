"""How a view tells the tracking middleware, which portal may not import, what was opened."""

from typing import TypeVar

from django.http.response import HttpResponseBase

from portal.papers.models import Paper

OPENED_HEADER = "Paperkin-Opened"

Response = TypeVar("Response", bound=HttpResponseBase)


def mark_opened(response: Response, paper: Paper) -> Response:
    response[OPENED_HEADER] = paper.pk
    return response
