"""Stored figures, laid out for the templates that draw them. Lengths are percentages."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from recommender.lists.places import PANELS
from recommender.profile.wording import PROFILE_TYPES
from recommender.tuning.ratios import ALL_MONTHS, Tally

if TYPE_CHECKING:
    from recommender.tuning.surveying import Survey

# With fewer ratings, chance alone can move a ratio by about 20 points.
AMPLE_RATINGS = 30
CLUSTER_SIZES = {
    "1 reader": 1,
    "2–3": 3,
    "4–9": 9,
    "10–29": 29,
    "30–99": 99,
    "100 or more": float("inf"),
}


class Bar(NamedTuple):
    amount: int
    percent: int


class Ratios(NamedTuple):
    ratings: int
    hit: int
    average: int
    miss: int
    accept: int

    @property
    def is_rough(self) -> bool:
        return self.ratings < AMPLE_RATINGS


class RatioChart(NamedTuple):
    title: str
    overall: Ratios | None
    months: list[tuple[date, Ratios | None]]


class Curve(NamedTuple):
    points: str
    lowest: float
    highest: float
    values: Sequence[float]


def bar(amount: int, whole: int) -> Bar:
    return Bar(amount, round(100 * amount / whole) if whole else 0)


def ratio_charts(
    titles: Mapping[str, str], tallies: Mapping[str, Mapping[str, Tally]], months: Sequence[str]
) -> list[RatioChart]:
    return [
        RatioChart(
            title,
            _ratios(periods.get(ALL_MONTHS)),
            [(date.fromisoformat(f"{month}-01"), _ratios(periods.get(month))) for month in months],
        )
        for name, title in titles.items()
        for periods in [tallies.get(name, {})]
    ]


def survey_bars(*surveys: Survey) -> dict[str, dict[str, list[Bar]]]:
    """For each of three tables, its rows, with a bar for each survey."""
    return {
        "types": {
            f"{kind}. {name}": [bar(s["types"][kind - 1], s["readers"]) for s in surveys]
            for kind, (name, _) in PROFILE_TYPES.items()
        },
        "clusters": {label: [_clusters(s, label) for s in surveys] for label in CLUSTER_SIZES},
        "panels": {
            panel.title: [bar(s["filled"][panel.slug], s["ranked"]) for s in surveys]
            for panel in PANELS
        },
    }


def sweep_row(delta: float, survey: Survey) -> dict[str, object]:
    sizes = survey["clusters"]
    return {
        "delta": delta,
        "sizes": sizes,
        "alone": bar(sizes.count(1), survey["readers"]),
        "filled": [bar(survey["filled"][panel.slug], survey["ranked"]) for panel in PANELS],
    }


def curve(values: Sequence[float]) -> Curve | None:
    """A line across a 100 × 100 box, from its lowest value to its highest."""
    if len(values) < 2:
        return None
    lowest, highest = min(values), max(values)
    heights = [(v - lowest) / (highest - lowest) if highest > lowest else 0.5 for v in values]
    points = (
        f"{100 * step / (len(values) - 1):.1f},{100 * (1 - height):.1f}"
        for step, height in enumerate(heights)
    )
    return Curve(" ".join(points), lowest, highest, values)


def _ratios(tally: Tally | None) -> Ratios | None:
    if tally is None:
        return None
    good, moderate, bad = tally["good"], tally["moderate"], tally["bad"]
    total = good + moderate + bad
    return Ratios(total, *(bar(n, total).percent for n in (good, moderate, bad, good + moderate)))


def _clusters(survey: Survey, label: str) -> Bar:
    """How many clusters are of that size, and their share of the readers."""
    sizes = [size for size in survey["clusters"] if _size_label(size) == label]
    return Bar(len(sizes), bar(sum(sizes), survey["readers"]).percent)


def _size_label(size: int) -> str:
    return next(label for label, most in CLUSTER_SIZES.items() if size <= most)
