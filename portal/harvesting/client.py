"""The one way out to the services: only to configured addresses, politely, and within limits."""

import time
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from functools import cache
from importlib.metadata import version
from typing import TypeVar
from urllib.parse import quote

import httpx
from django.conf import settings

from portal.harvesting.errors import NotFound, Refused, Unavailable
from portal.harvesting.gates import Passage, pass_gate

Parsed = TypeVar("Parsed")

ATTEMPTS = 3
FIRST_BACK_OFF_SECONDS = 3
SILENCE_SECONDS = 60
REPLY_SECONDS = 180
LARGEST_REPLY = 50_000_000
MOST_REDIRECTS = 3
# arXiv throttles with 406, and OpenAlex with 403.
TRY_AGAIN = {403, 406, 408, 429}
# What reading a reply that is cut short, or not of the documented shape, raises.
MALFORMED = (
    ValueError,
    SyntaxError,
    LookupError,
    TypeError,
    AttributeError,
    OverflowError,
    RecursionError,
)


@dataclass(frozen=True)
class Service:
    # Services of one name share a gate.
    name: str
    url_setting: str
    pause_seconds: float
    credentials: Callable[[], Mapping[str, str]] = dict


def fetch(
    service: Service, path: str, parameters: Mapping[str, str], parse: Callable[[bytes], Parsed]
) -> Parsed:
    """Raises HarvestError. A reply that `parse` cannot read is asked for again."""
    if settings.DEMO:
        raise Refused(f"The demo does not contact {service.name}.")
    url = httpx.URL(settings.HARVEST_URLS[service.url_setting] + path, params=parameters)
    failures = redirects = 0
    while True:
        with pass_gate(service.name) as passage:
            passage.pause_for(service.pause_seconds * settings.HARVEST_SLOWDOWN)
            try:
                response, body = _get(service, url, passage)
                if not response.next_request:
                    return _read(service, response, body, parse)
            except Unavailable:
                back_off = FIRST_BACK_OFF_SECONDS * 2**failures
                passage.pause_for(back_off * settings.HARVEST_SLOWDOWN)
                failures += 1
                if failures == ATTEMPTS:
                    raise
                continue
        target = response.next_request.url
        redirects += 1
        if (target.scheme, target.netloc) != (url.scheme, url.netloc):
            raise Refused(f"{service.name} redirected away from its configured address.")
        if redirects > MOST_REDIRECTS:
            raise Refused(f"{service.name} redirected too many times.")
        url = target


@cache
def _client() -> httpx.Client:
    # An idle connection would count against the one that all workers share.
    return httpx.Client(limits=httpx.Limits(max_keepalive_connections=0))


def _user_agent() -> str:
    contact = settings.HARVEST_CONTACT and f"; mailto:{quote(settings.HARVEST_CONTACT, '@+')}"
    return f"Paperkin/{version('paperkin')} (a self-hosted paper portal{contact})"


def _get(service: Service, url: httpx.URL, passage: Passage) -> tuple[httpx.Response, bytes]:
    credentials = {name: value for name, value in service.credentials().items() if value}
    request = _client().build_request(
        "GET",
        url.copy_merge_params(credentials),
        headers={"User-Agent": _user_agent()},
        timeout=httpx.Timeout(SILENCE_SECONDS, connect=10),
    )
    deadline = time.monotonic() + REPLY_SECONDS
    body = bytearray()
    try:
        with closing(_client().send(request, stream=True)) as response:
            passage.pause_for(_pause_asked_for(response))
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > LARGEST_REPLY:
                    raise Refused(f"{service.name} sent over {LARGEST_REPLY:,} bytes in one reply.")
                if time.monotonic() > deadline:
                    raise Unavailable(f"{service.name} took too long to answer.")
    except httpx.HTTPError as error:
        # The library's own message may quote the address, and the key in it.
        cause = type(error).__name__
        raise Unavailable(f"{service.name} could not be reached ({cause}).") from None
    return response, bytes(body)


def _pause_asked_for(response: httpx.Response) -> float:
    headers = response.headers
    wait: str = headers.get("Retry-After", "")
    if not wait and response.status_code == httpx.codes.TOO_MANY_REQUESTS:
        wait = headers.get("X-RateLimit-Reset", "")  # OpenAlex: the day's budget is spent.
    if wait.isdecimal():
        return float(wait)
    with suppress(*MALFORMED):
        return parsedate_to_datetime(wait).timestamp() - time.time()
    with suppress(KeyError, ValueError, ZeroDivisionError):  # Crossref states its current limit.
        interval = int(headers["X-Rate-Limit-Interval"].removesuffix("s"))
        return interval / int(headers["X-Rate-Limit-Limit"])
    return 0


def _read(
    service: Service, response: httpx.Response, body: bytes, parse: Callable[[bytes], Parsed]
) -> Parsed:
    status = response.status_code
    answer = f"{service.name} answered {status} {httpx.codes.get_reason_phrase(status)}."
    if response.is_server_error or status in TRY_AGAIN:
        raise Unavailable(answer)
    if not response.is_success:
        raise (NotFound if status == httpx.codes.NOT_FOUND else Refused)(answer)
    try:
        return parse(body)
    except MALFORMED:
        raise Unavailable(f"{service.name} sent a reply that is cut short or unreadable.") from None
