"""CSV and TSV files, as people and spreadsheets save them."""

import csv
from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import islice

from charset_normalizer import from_bytes

from portal.importing.report import Problem, UnreadableFile
from portal.importing.sources import NOT_TEXT, Source, is_text

SEPARATORS = ",;\t|"
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
HEADER_WITHIN_LINES = 50

Lines = Iterator[tuple[int, str]]


@dataclass(frozen=True)
class Row:
    line: int
    # Trimmed text by lower-cased column name. A short row lacks its last columns.
    cells: dict[str, str]


@dataclass(frozen=True)
class Table:
    header_line: int
    columns: list[str]
    rows: Iterator[Row | Problem]


def read_table(source: Source, *, required: Collection[str]) -> Table:
    """The header is the first line that names the required columns; it settles the separator."""
    lines = enumerate(source.lines(_encoding(source.head)), 1)
    for number, line in islice(lines, HEADER_WITHIN_LINES):
        for separator in SEPARATORS:
            columns = _column_names(line[: csv.field_size_limit()], separator)
            if set(required) <= set(columns):
                if twice := [name for name in columns if name and columns.count(name) > 1]:
                    raise UnreadableFile(f"line {number}: two columns are named {twice[0]!r}")
                return Table(number, columns, _rows(lines, separator, columns))
    raise UnreadableFile(f"found no header line with the columns {' and '.join(required)}")


def _encoding(head: bytes) -> str:
    # An even length next to a line's end splits no character, in UTF-8 or UTF-16.
    sample = head[: (head.rfind(b"\n") + 1) // 2 * 2] if len(head) > 2**12 else head
    guess = from_bytes(sample, cp_isolation=ENCODINGS, threshold=1).best()
    return guess.encoding if guess else "utf_8"


def _column_names(line: str, separator: str) -> list[str]:
    return _names(next(csv.reader([line], delimiter=separator, skipinitialspace=True), []))


def _names(cells: list[str]) -> list[str]:
    return [cell.strip().lower() for cell in cells]


def _rows(lines: Lines, separator: str, columns: list[str]) -> Iterator[Row | Problem]:
    for number, cells in _split(lines, separator):
        if cells is None:
            yield Problem(
                number, "a quotation mark is misplaced or unclosed, or a cell is too long"
            )
        elif not any(cells) or _names(cells) == columns:
            continue  # Files that were joined together repeat their header.
        elif not is_text("".join(cells)):
            yield Problem(number, NOT_TEXT)
        elif any(cells[len(columns) :]):
            yield Problem(number, f"it has more cells than the header's {len(columns)}")
        else:
            yield Row(number, dict(zip(columns, cells, strict=False)))


def _split(lines: Lines, separator: str) -> Iterator[tuple[int, list[str] | None]]:
    """Each row's first line number and its cells, or None where it cannot be split."""
    taken: list[tuple[int, str]] = []
    put_back: deque[tuple[int, str]] = deque()

    def take() -> str | None:
        line = put_back.popleft() if put_back else next(lines, None)
        if line is None:
            return None
        taken.append(line)
        return line[1]

    while True:
        try:
            for cells in csv.reader(
                iter(take, None), delimiter=separator, skipinitialspace=True, strict=True
            ):
                yield taken[0][0], [cell.strip() for cell in cells]
                taken.clear()
            return
        except csv.Error:
            yield taken[0][0], None
            # An unclosed quotation mark swallows the lines after it, which may well be good.
            put_back.extendleft(reversed(taken[1:]))
            taken.clear()
