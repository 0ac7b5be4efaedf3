"""Embedding the papers that have no vector: those that were read first, then the newest."""

import logging
import os
import time
from collections.abc import Callable, Iterator
from datetime import timedelta

from django.db.models import Exists, OuterRef
from django.utils import timezone
from more_itertools import chunked

from portal.index.catalogue import current_catalogue
from portal.library.models import LibraryEntry
from portal.meaning.files import ModelUnavailable
from portal.meaning.models import SWITCHED_OFF, EmbeddingModel
from portal.meaning.storing import embed_papers, publish
from portal.papers.writing import PAPERS
from portal.ratings.models import Rating
from portal.revisions.models import Revision
from tracking.embedding.requesting import request_filling
from tracking.reading.models import View

CHUNK_SIZE = 256
# The papers that one look at the catalogue picks: more than a job gets through.
PLAN_SIZE = 8192
JOB_SECONDS = 5.0
PUBLISHING_INTERVAL = timedelta(minutes=3)
CORES = os.cpu_count() or 1

logger = logging.getLogger(__name__)


def fill_some() -> None:
    """The worker's job. It is short and queues itself again, so that other jobs get turns."""
    if not (model := EmbeddingModel.current()):
        return
    if model.waiting_papers().exists():
        current_catalogue()  # Words come first.
    deadline = time.monotonic() + JOB_SECONDS
    for _ in _fill(model, threads=max(1, CORES // 2)):
        if time.monotonic() >= deadline:
            if not model.published_at or timezone.now() > model.published_at + PUBLISHING_INTERVAL:
                publish(model)
            request_filling()
            return
    publish(model)


def fill_all(progress: Callable[[int, int], object] = lambda done, total: None) -> str:
    """Embed all that is missing, on every core. Returns why that could not be done, or ""."""
    if not (model := EmbeddingModel.current()):
        return SWITCHED_OFF
    model.store(complete_through=-1)
    done, total = 0, model.waiting_papers().count()
    for finished in _fill(model, threads=CORES):
        done += finished
        progress(done, max(done, total))
    publish(model, refit=True)
    return model.problem


def _fill(model: EmbeddingModel, *, threads: int) -> Iterator[int]:
    """Yields how many papers each chunk finished. Ends when none is left, or the model fails."""
    while True:
        revision = Revision.current(PAPERS).number
        if not (plan := _most_wanted(model)):
            model.store(complete_through=revision, problem="")
            return
        for chunk in chunked(plan, CHUNK_SIZE):
            try:
                embed_papers(model, chunk, threads=threads)
            except ModelUnavailable as problem:
                _note_problem(model, str(problem))
                return
            _note_problem(model, "")
            yield len(chunk)


def _most_wanted(model: EmbeddingModel) -> list[int]:
    waiting = model.waiting_papers().order_by("-published_on", "-pk").values_list("pk", flat=True)
    if not (newest := list(waiting[:PLAN_SIZE])):
        return []
    # Not IN: beside an OR, PostgreSQL would scan a large table once for each paper.
    was_read = (
        Exists(View.objects.filter(paper=OuterRef("pk")))
        | Exists(LibraryEntry.objects.filter(paper=OuterRef("pk")))
        | Exists(Rating.objects.filter(paper=OuterRef("pk")))
    )
    return list(dict.fromkeys([*waiting.filter(was_read)[:PLAN_SIZE], *newest]))[:PLAN_SIZE]


def _note_problem(model: EmbeddingModel, problem: str) -> None:
    if problem != model.problem:
        model.store(problem=problem)
        if problem:
            logger.warning("Papers cannot be embedded. %s", problem)
