"""How far each reader trusts each family of experts."""

from collections.abc import Collection

from recommender.confidences.models import (
    ExpertSetting,
    PinnedConfidence,
    ReaderConfidences,
    SiteConfidences,
)
from recommender.confidences.overrides import Overrides
from recommender.maths.experts import DEFAULT_CONFIDENCES


def confidences_of(reader_ids: Collection[int]) -> dict[int, dict[str, int]]:
    """By family: what a person fixed, else what was learnt for the reader, else the site's."""
    site, pins, overrides = _learnt_for_site(), pins_of(reader_ids), current_overrides()
    rows = ReaderConfidences.objects.filter(reader__in=reader_ids)
    learnt = dict(rows.values_list("reader", "terms"))
    return {r: site | learnt.get(r, {}) | overrides.fixed(pins[r]) for r in reader_ids}


def site_confidences() -> dict[str, int]:
    return _learnt_for_site() | current_overrides().fixed()


def _learnt_for_site() -> dict[str, int]:
    learnt: dict[str, int] = SiteConfidences.current().terms
    return DEFAULT_CONFIDENCES | learnt


def current_overrides() -> Overrides:
    rows = list(ExpertSetting.objects.all())
    return Overrides(
        off=frozenset(row.family for row in rows if not row.is_on),
        cutoffs={row.family: row.cutoff for row in rows if row.cutoff is not None},
        confidences={row.family: row.confidence for row in rows if row.confidence is not None},
    )


def pins_of(reader_ids: Collection[int]) -> dict[int, dict[str, int]]:
    pins: dict[int, dict[str, int]] = {reader: {} for reader in reader_ids}
    rows = PinnedConfidence.objects.filter(reader__in=reader_ids)
    for reader, family, term in rows.values_list("reader", "family", "term"):
        pins[reader][family] = term
    return pins
