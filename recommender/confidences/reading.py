"""How far each reader trusts each family of experts."""

from collections.abc import Collection

from recommender.confidences.models import PinnedConfidence, ReaderConfidences, SiteConfidences
from recommender.maths.experts import DEFAULT_CONFIDENCES


def confidences_of(reader_ids: Collection[int]) -> dict[int, dict[str, int]]:
    """By family: what the reader pinned, else what was learnt for them, else the site's."""
    site, pins = site_confidences(), pins_of(reader_ids)
    rows = ReaderConfidences.objects.filter(reader__in=reader_ids)
    learnt = dict(rows.values_list("reader", "terms"))
    return {reader: site | learnt.get(reader, {}) | pins[reader] for reader in reader_ids}


def site_confidences() -> dict[str, int]:
    learnt: dict[str, int] = SiteConfidences.current().terms
    return DEFAULT_CONFIDENCES | learnt


def pins_of(reader_ids: Collection[int]) -> dict[int, dict[str, int]]:
    pins: dict[int, dict[str, int]] = {reader: {} for reader in reader_ids}
    rows = PinnedConfidence.objects.filter(reader__in=reader_ids)
    for reader, family, term in rows.values_list("reader", "family", "term"):
        pins[reader][family] = term
    return pins
