"""What an import did, and what it could not do."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import TypeVar

Item = TypeVar("Item")

PROBLEMS_KEPT = 1000
LONGEST_QUOTE = 60


class UnreadableFile(Exception):
    """The rest of a file cannot be read. The message names the cause."""


@dataclass(frozen=True)
class Problem:
    """Why a record was skipped or, if it was not, why one of its fields was dropped."""

    line: int
    cause: str
    skipped: bool = True

    def __str__(self) -> str:
        return f"line {self.line}: {'skipped' if self.skipped else 'note'}: {self.cause}"


@dataclass
class Report:
    on_problem: Callable[[Problem], None] | None = None
    counts: Counter[str] = field(default_factory=Counter)
    problems: list[Problem] = field(default_factory=list)

    def note(self, problem: Problem) -> None:
        self.counts["skipped"] += problem.skipped
        if len(self.problems) < PROBLEMS_KEPT:
            self.problems.append(problem)
        if self.on_problem:
            self.on_problem(problem)

    def sift(self, items: Iterable[Item | Problem]) -> Iterator[Item]:
        """Note the problems, and pass on the rest."""
        for item in items:
            if isinstance(item, Problem):
                self.note(item)
            else:
                yield item


def quote(text: str) -> str:
    """A value as a message shows it: short, and with no control characters."""
    return repr(text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}…")
