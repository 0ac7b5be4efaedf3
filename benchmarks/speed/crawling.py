"""Timing every address, inside a site's own process."""

from statistics import median

from django.conf import settings
from django.db import transaction
from django.http import StreamingHttpResponse
from django.test import Client
from django.utils import timezone

from benchmarks.speed import heavy_reader
from benchmarks.speed.addresses import Request, requests_of
from benchmarks.speed.staging import settle, signed_in
from benchmarks.speed.timing import milliseconds, say
from portal.accounts.models import Reader
from portal.papers.models import Paper
from portal.search.readiness import catch_up
from recommender.lists.models import NEVER
from recommender.lists.refreshing import refresh_reader

REPEATS = 3
NEEDS_ANOTHER_METHOD = 405
# Its size is the catalogue's, and `export_papers` times the same work.
WHOLE_CATALOGUE = "/export/catalogue/"


def add_heavy_reader() -> None:
    papers = list(Paper.objects.order_by("pk")[: heavy_reader.PAPERS])
    settle([heavy_reader.make_heavy_reader(heavy_reader.NAME, papers).pk])


def time_addresses() -> dict[str, float]:
    """Medians, for the requests that are not refused."""
    settings.API_READER_REQUESTS_PER_MINUTE = 10**6
    reader = Reader.objects.get(username=heavy_reader.NAME)
    client = signed_in(reader)
    # The feed's lists, which it would otherwise ask the worker for.
    reader.stored_lists.update_or_create(scope="month", defaults={"wanted_at": timezone.now()})
    settle([reader.pk])
    catch_up()
    reader.stored_lists.update(wanted_at=NEVER)
    times = {"the worker’s refresh": milliseconds(lambda: refresh_reader(reader.pk))}
    for request in requests_of(reader):
        if request.address == WHOLE_CATALOGUE:
            continue
        if (status := _undone(client, request)[0]) < 400:
            times[request.label] = median(_undone(client, request)[1] for _ in range(REPEATS))
        elif status != NEEDS_ANOTHER_METHOD:
            say(f"Not timed, as it answers {status}: {request.label}")
    return times


def _undone(client: Client, request: Request) -> tuple[int, float]:
    """The status, and the time to the last byte. What it writes is rolled back."""
    statuses = []

    def fetch() -> None:
        response = request.send(client)
        statuses.append(response.status_code)
        if isinstance(response, StreamingHttpResponse):
            response.getvalue()

    with transaction.atomic():
        spent = milliseconds(fetch)
        transaction.set_rollback(True)
    return statuses[0], spent
