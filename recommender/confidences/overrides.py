"""What the administrator has decided about families of experts."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from recommender.maths.aggregation import Ranking
from recommender.maths.experts import family_of


@dataclass(frozen=True)
class Overrides:
    off: frozenset[str] = frozenset()
    cutoffs: dict[str, int] = field(default_factory=dict)
    confidences: dict[str, int] = field(default_factory=dict)

    def fixed(self, pins: Mapping[str, int] | None = None) -> dict[str, int]:
        """The confidences that learning leaves alone. A reader's pin yields only to "off"."""
        return {**self.confidences, **(pins or {}), **dict.fromkeys(self.off, 0)}

    def cut(self, rankings: Mapping[str, Ranking]) -> dict[str, Ranking]:
        lengths = self.cutoffs | dict.fromkeys(self.off, 0)
        return {key: ranked[: lengths.get(family_of(key))] for key, ranked in rankings.items()}
