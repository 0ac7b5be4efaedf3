"""Input that no endpoint should have to think about is refused here."""

import re
from collections.abc import Mapping
from typing import IO, Any

from django.conf import settings
from rest_framework.exceptions import ParseError
from rest_framework.parsers import JSONParser
from rest_framework.request import Request

from portal.api.errors import BodyTooLarge, LengthRequired

DEEPEST_NESTING = 10
TOO_DEEP = f"JSON may be nested at most {DEEPEST_NESTING} deep."
# PostgreSQL cannot store a NUL, and UTF-8 cannot spell half of a surrogate pair.
UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def check_request(request: Request) -> None:
    _check_value([request.path, *request.query_params.values()])
    length = request.headers.get("Content-Length", "")
    # Django would take a chunked body for an empty one.
    if "Transfer-Encoding" in request.headers and not length:
        raise LengthRequired
    if length.isdecimal() and int(length) > settings.API_LARGEST_BODY_BYTES:
        raise BodyTooLarge(f"A body may hold at most {settings.API_LARGEST_BODY_BYTES:,} bytes.")


class CheckedJSONParser(JSONParser):
    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        try:
            body = super().parse(stream, media_type, parser_context)
        except RecursionError:
            raise ParseError(TOO_DEEP) from None
        _check_value(body)
        if not isinstance(body, dict):
            raise ParseError("The body must be a JSON object.")
        return body


def _check_value(value: object, depth: int = 0) -> None:
    if depth > DEEPEST_NESTING:
        raise ParseError(TOO_DEEP)
    if isinstance(value, str) and UNSTORABLE.search(value):
        raise ParseError("Text may not hold NUL characters or lone surrogates.")
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        for part in value:
            _check_value(part, depth + 1)
