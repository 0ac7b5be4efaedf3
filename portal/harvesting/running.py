"""Harvests a source page by page, saving its place after each."""

import logging
import math
import time
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.utils import timezone

from portal.harvesting.errors import CursorExpired, HarvestError, Refused
from portal.harvesting.models import Kind, Source, take_lease
from portal.harvesting.pages import Page
from portal.harvesting.services import arxiv_oai, biorxiv, openalex, openalex_queries
from portal.harvesting.subjects import PREPRINT_SERVERS
from portal.importing.loading import Authority, load_records
from portal.importing.report import Report

PERIOD = timedelta(days=1)
FIRST_RETRY = timedelta(minutes=5)
SLOWEST_RETRY = timedelta(hours=1)
# Renewed with each page, and longer than one can take.
LEASE = timedelta(minutes=20)

PAGERS: dict[str, Callable[[Source], Page]] = {
    Kind.ARXIV: arxiv_oai.next_page,
    Kind.BIORXIV: biorxiv.next_page,
    Kind.MEDRXIV: biorxiv.next_page,
}

logger = logging.getLogger(__name__)


class Superseded(Exception):
    """The source was removed or given another period, or its lease went to another worker."""


def harvest(source_id: int, report: Report, *, seconds: float = math.inf) -> Source | None:
    """Harvest until done, or out of time. Returns None if the source is not ours to harvest."""
    rows = Source.objects.active().filter(pk=source_id)
    source = rows.first() if take_lease(rows, LEASE) else None
    if source is None:
        return None
    try:
        _take_turn(source, report, time.monotonic() + seconds)
    except Superseded:
        return None
    finally:
        held = Source.objects.filter(pk=source.pk, held_until=source.held_until)
        held.update(held_until=timezone.now())
    return source


def _take_turn(source: Source, report: Report, deadline: float) -> None:
    try:
        if source.kind not in PREPRINT_SERVERS and not source.works_filter:
            name, works_filter = openalex_queries.resolve(source.kind, source.query)
            _save(source, name=name, works_filter=works_filter)
        _take_pages(source, report, deadline)
    except Superseded:
        raise
    except HarvestError as error:
        _fail(source, error)
    except Exception:
        # Postponed like any failure, or it would be tried again at every check.
        logger.exception("Harvesting %s failed.", source)
        _fail(source, HarvestError("The harvest failed unexpectedly; the log has the cause."))


def _take_pages(source: Source, report: Report, deadline: float) -> None:
    may_start_over = bool(source.cursor)
    while True:
        try:
            _take_page(source, report)
        except CursorExpired:
            _save(source, cursor="")
            # A cursor that we were only just given has not expired: the service is at fault.
            if not may_start_over:
                raise
            may_start_over = False
            continue
        if not source.cursor or time.monotonic() >= deadline:
            return


def _take_page(source: Source, report: Report) -> None:
    if not source.cursor:
        _save(source, began_on=timezone.now().date(), note="")
    page = PAGERS.get(source.kind, openalex.next_page)(source)
    if page.cursor and page.cursor == source.cursor:
        raise CursorExpired("The service keeps sending the same page.")
    loaded = load_records(page.records, Report(report.on_problem), authority=Authority.SERVICE)
    report.counts.update(loaded.counts)
    skipped = next((problem for problem in loaded.problems if problem.skipped), None)
    progress: dict[str, Any] = {
        "began_on": source.began_on if source.cursor else page.today or source.began_on,
        "cursor": page.cursor,
        "added_so_far": source.added_so_far + loaded.counts["added"],
        "note": page.note
        or (f"A record was skipped: {skipped.cause}." if skipped else source.note),
        "failures": 0,
        "error": "",
    }
    if not page.cursor:
        now = timezone.now()
        progress |= {
            "covered_to": progress["began_on"],
            "last_count": progress["added_so_far"],
            "last_success": now,
            "due_at": now + PERIOD,
            "began_on": None,
            "added_so_far": 0,
        }
    _save(source, **progress)


def _fail(source: Source, error: HarvestError) -> None:
    # Asking again soon does not change a refusal.
    is_final = isinstance(error, Refused) and not isinstance(error, CursorExpired)
    wait = PERIOD if is_final else min(FIRST_RETRY * (source.failures + 1), SLOWEST_RETRY)
    _save(source, error=str(error), failures=source.failures + 1, due_at=timezone.now() + wait)


def _save(source: Source, **changes: Any) -> None:
    changes["held_until"] = timezone.now() + LEASE
    ours = Source.objects.filter(
        pk=source.pk, held_until=source.held_until, first_day=source.first_day
    )
    if not ours.update(**changes):
        raise Superseded
    for name, value in changes.items():
        setattr(source, name, value)
