"""What is timed inside a site's own process."""

import random
import resource
from collections.abc import Callable
from statistics import mean, median
from unittest.mock import patch

import numpy as np
from django.db import connection
from django.http import HttpResponse
from django.test import RequestFactory
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from benchmarks.speed.staging import drop_queued_jobs, settle, signed_in
from benchmarks.speed.timing import milliseconds, time_each
from portal.accounts.models import Reader
from portal.index.catalogue import current_catalogue
from portal.maths import meaning_index
from portal.maths.arrays import best
from portal.meaning.encoder import current_encoder
from portal.meaning.storing import paper_text
from portal.papers.models import Paper
from portal.papers.opening import mark_opened
from portal.papers.writing import PAPERS
from portal.revisions.models import Revision
from portal.search.readiness import catch_up
from recommender.lists.refreshing import refresh_reader
from tracking.embedding.filling import CORES
from tracking.reading.middleware import ViewRecordingMiddleware
from tracking.reading.recording import record_view

READERS = 40
NEIGHBOURS = 100


def index_words() -> dict[str, float]:
    """Run with no model, so that only words are indexed."""
    Revision.start_epoch(PAPERS)
    spent = milliseconds(current_catalogue)
    return {"index": spent, "megabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024}


def abstracts_per_second() -> float:
    papers = Paper.objects.order_by("pk").values_list("title", "abstract")[:1024]
    texts, encoder = [paper_text(*paper) for paper in papers], current_encoder()
    return 1000 * len(texts) / milliseconds(lambda: encoder.embed(texts, threads=CORES))


def tracking_cost() -> str:
    """The middleware alone, each time with a refresh to queue."""

    request = RequestFactory().get("/")

    def track(pair: tuple[Reader, Paper]) -> None:
        request.user = pair[0]
        ViewRecordingMiddleware(lambda _: mark_opened(HttpResponse(), pair[1]))(request)

    drop_queued_jobs()
    return str(time_each(track, list(zip(_readers(100), _papers(100), strict=True))))


def neighbour_recall() -> float:
    """The share of a paper's nearest by a full scan that the sketches find too."""
    index, shares = current_catalogue().meaning, []
    for query in index.vectors(np.random.default_rng(0).choice(np.flatnonzero(index.embedded), 20)):
        found = best(index.similarities(query), NEIGHBOURS)
        with patch.object(meaning_index, "MOST_SCANNED", len(index.embedded)):
            shares.append(np.isin(best(index.similarities(query), NEIGHBOURS), found).mean())
    return float(mean(shares))


def core_work(searches: list[str]) -> dict[str, float]:
    """Medians over readers who have each just opened a paper."""
    readers, papers = _readers(READERS), _papers(READERS)
    clients = [signed_in(reader) for reader in readers]
    settle([reader.pk for reader in readers])
    catch_up()
    times: dict[str, list[float]] = {name: [] for name in ("home", "search", "paper", "refresh")}
    queries = []

    def note(name: str, work: Callable[..., object], *arguments: object) -> None:
        times[name].append(milliseconds(lambda: work(*arguments)))

    for reader, client, paper, text in zip(readers, clients, papers, searches, strict=False):
        client.get("/")
        note("paper", client.get, paper.get_absolute_url())
        note("search", client.get, "/search/", {"q": text})
        record_view(reader.pk, paper.pk, timezone.now())
        note("refresh", refresh_reader, reader.pk)
        for _ in range(3):
            note("home", client.get, "/")
        with CaptureQueriesContext(connection) as captured:
            client.get("/")
        queries.append(len(captured))
    return {name: median(each) for name, each in times.items()} | {"queries": median(queries)}


def _readers(count: int) -> list[Reader]:
    return list(Reader.objects.filter(username__startswith="reader-").order_by("pk")[:count])


def _papers(count: int) -> list[Paper]:
    numbers = random.sample(list(Paper.objects.values_list("pk", flat=True)), count)
    return list(Paper.objects.filter(pk__in=numbers))
