"""Wu's interest and behavior tables, updated one visit at a time."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import combinations_with_replacement
from typing import NamedTuple, TypeAlias

# A cell of the category × category matrix, smaller number first. (c, c) is a row of the interest
# table, and any other a row of the behavior table.
Cell: TypeAlias = tuple[int, int]


class Thresholds(NamedTuple):
    interest_support: float = 0.40  # α
    behavior_support: float = 0.25  # β
    minimum_count: int = 2  # γ
    expiry: int = 10  # λ
    cluster_distance: float = 1.6  # δ

    def support_for(self, cell: Cell) -> float:
        return self.interest_support if cell[0] == cell[1] else self.behavior_support


class Row(NamedTuple):
    first: int
    last: int
    visits: int  # the slides' Count


def cells_of(categories: Collection[int]) -> list[Cell]:
    return list(combinations_with_replacement(sorted(categories), 2))


@dataclass(frozen=True)
class Tables:
    current: int = 0  # the number of the latest visit
    rows: dict[Cell, Row] = field(default_factory=dict)

    def after(self, visits: Iterable[Collection[int]], expiry: int) -> Tables:
        """The tables after more visits, each given as its categories. An empty one says nothing."""
        current, rows = self.current, dict(self.rows)
        for categories in filter(None, visits):
            current += 1
            for cell in cells_of(categories):
                row = rows.get(cell)
                if row and current - 1 - row.last <= expiry:
                    rows[cell] = Row(row.first, current, row.visits + 1)
                else:
                    rows[cell] = Row(current, current, 1)
        return Tables(current, {c: row for c, row in rows.items() if current - row.last <= expiry})

    def support(self, cell: Cell, minimum_count: int) -> float | None:
        row = self.rows[cell]
        return row.visits / (self.current - row.first + 1) if row.visits >= minimum_count else None

    def frequent(self, thresholds: Thresholds) -> set[Cell]:
        return {
            cell
            for cell in self.rows
            if (support := self.support(cell, thresholds.minimum_count)) is not None
            and support >= thresholds.support_for(cell)
        }
