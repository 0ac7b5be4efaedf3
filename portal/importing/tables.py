"""CSV and TSV files, as people and spreadsheets save them."""

import csv
from collections import Counter, deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import islice

from portal.importing.report import Problem, UnreadableFile
from portal.importing.sources import LONGEST_LINE, NOT_TEXT, Source, is_text

SEPARATORS = ",;\t|"
HEADER_WITHIN_LINES = 50
# A table that was copied from a chat or wiki ends with one.
CODE_FENCE = "```"

# One Scopus cell can list thousands of authors, with their addresses.
csv.field_size_limit(LONGEST_LINE)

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


class NoHeader(UnreadableFile):
    pass


def read_table(
    source: Source,
    *,
    required: Collection[str] = (),
    one_of: Collection[str] = (),
    spills: str = "",
) -> Table:
    """The header is the first line that names the wanted columns; it settles the separator.

    The column named by `spills` may run on into more cells than the header allows for.
    """
    lines = enumerate(source.lines(), 1)
    for number, line in islice(lines, HEADER_WITHIN_LINES):
        for separator in SEPARATORS:
            columns = _column_names(line, separator)
            if set(required) <= set(columns) and (not one_of or set(one_of) & set(columns)):
                if twice := [
                    name for name, count in Counter(columns).items() if name and count > 1
                ]:
                    raise UnreadableFile(f"line {number}: two columns are named {twice[0]!r}")
                # In a single column, a comma is only punctuation.
                rows = _rows(lines, separator if len(columns) > 1 else "\t", columns, spills)
                return Table(number, columns, rows)
    raise NoHeader(f"found no header line with the columns {' and '.join(required or one_of)}")


def _column_names(line: str, separator: str) -> list[str]:
    return _names(next(csv.reader([line], delimiter=separator, skipinitialspace=True), []))


def _names(cells: list[str]) -> list[str]:
    return [cell.strip().lower() for cell in cells]


def _rows(lines: Lines, separator: str, columns: list[str], spills: str) -> Iterator[Row | Problem]:
    for number, cells in _split(lines, separator, len(columns)):
        if cells and spills and spills in columns and len(cells) > len(columns):
            after = columns.index(spills) + 1
            del cells[after : after + len(cells) - len(columns)]
        if cells is None:
            yield Problem(
                number, "a quotation mark is misplaced or unclosed, or a cell is too long"
            )
        elif not any(cells) or cells == [CODE_FENCE] or _names(cells) == columns:
            continue  # Files that were joined together repeat their header.
        elif not is_text("".join(cells)):
            yield Problem(number, NOT_TEXT)
        elif any(cells[len(columns) :]):
            yield Problem(number, f"it has more cells than the header's {len(columns)}")
        else:
            yield Row(number, dict(zip(columns, cells, strict=False)))


def _split(lines: Lines, separator: str, width: int) -> Iterator[tuple[int, list[str] | None]]:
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
            number, line = taken[0]
            # Tab-separated files, such as Web of Science's, often leave quotation marks as typed.
            cells = [cell.strip() for cell in line.split("\t")]
            yield number, cells if separator == "\t" and len(cells) >= width else None
            # An unclosed quotation mark swallows the lines after it, which may well be good.
            put_back.extendleft(reversed(taken[1:]))
            taken.clear()
