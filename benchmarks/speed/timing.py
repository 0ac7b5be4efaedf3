"""Timing, and printing what was timed."""

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from statistics import median, quantiles
from time import perf_counter
from typing import NamedTuple, TypeVar

Item = TypeVar("Item")


class Times(NamedTuple):
    """In milliseconds."""

    median: float
    p95: float

    @classmethod
    def of(cls, milliseconds: Sequence[float]) -> "Times":
        return cls(median(milliseconds), quantiles(milliseconds, n=20, method="inclusive")[-1])

    def __str__(self) -> str:
        return f"{self.median:,.1f} ms (p95 {self.p95:,.1f})"


def milliseconds(work: Callable[[], object]) -> float:
    started = perf_counter()
    work()
    return 1000 * (perf_counter() - started)


def time_each(work: Callable[[Item], object], items: Iterable[Item]) -> Times:
    return Times.of([milliseconds(partial(work, item)) for item in items])


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n## {title}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
