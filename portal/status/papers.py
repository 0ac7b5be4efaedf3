"""Whether new papers arrive, and get their vectors."""

from datetime import timedelta

from django.conf import settings
from django.template.defaultfilters import pluralize
from django.utils import timezone

from portal.harvesting.models import Source
from portal.meaning.models import SWITCHED_OFF, EmbeddingModel
from portal.status.findings import Finding, ago

STALE_AFTER = timedelta(days=3)
# Retries slow to one an hour, so this is some five hours of failing.
FAILURES_OF_A_NEW_SOURCE = 8


def check_harvests() -> Finding:
    sources = [] if settings.DEMO else list(Source.objects.active())
    if not sources:
        remedy = "Follow a category or journal under Sources, and its papers arrive every day."
        return Finding("harvests", "No source is being harvested.", remedy, is_off=True)
    stale = [source for source in sources if _is_stale(source)]
    details = [_describe(source) for source in sources if source in stale or source.error]
    counted = f"{len(sources)} source{pluralize(len(sources))}"
    if stale:
        remedy = (
            "Check that the workers run and that this machine reaches the internet. Under Sources, "
            "harvest again, or pause a source that no longer exists. Missed papers are caught up."
        )
        summary = f"Harvesting has stalled for {len(stale)} of {counted}."
        return Finding("harvests", summary, remedy, details, is_fault=True)
    successes = [source.last_success for source in sources if source.last_success]
    latest = f"last harvested {ago(max(successes))}" if successes else "not harvested yet"
    return Finding("harvests", f"{counted}, {latest}.", details=details)


def _is_stale(source: Source) -> bool:
    if source.last_success is None and source.failures >= FAILURES_OF_A_NEW_SOURCE:
        return True
    return timezone.now() - (source.last_success or source.due_at) > STALE_AFTER


def _describe(source: Source) -> str:
    when = (
        f"last harvested {ago(source.last_success)}" if source.last_success else "never harvested"
    )
    return f"{source}, {when}. {source.status}"


def check_embeddings() -> Finding:
    if not (model := EmbeddingModel.current()):
        return Finding("embeddings", "Papers are ranked by words alone.", SWITCHED_OFF, is_off=True)
    if model.problem:
        summary = "New papers are ranked by words alone."
        return Finding("embeddings", summary, model.problem, is_fault=True)
    if waiting := model.waiting_papers().count():
        summary = f"{waiting:,} paper{pluralize(waiting)} to embed, ranked by words meanwhile."
        return Finding("embeddings", summary)
    return Finding("embeddings", "Every paper is ranked by meaning as well as words.")
