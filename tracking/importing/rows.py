"""Reads and checks the rows of an activity table."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from portal.accounts.models import Reader
from portal.importing.cleaning import LONGEST_ID
from portal.importing.dates import parse_time
from portal.importing.report import Problem, quote
from portal.importing.sources import Source
from portal.importing.tables import Row, read_table
from portal.ratings.models import Rating
from tracking.reading.recording import LONGEST_VIEW_SECONDS

REQUIRED_COLUMNS = ("reader", "paper")
COLUMNS = (*REQUIRED_COLUMNS, "time", "seconds", "rating")
RATINGS = frozenset(Rating.Value.values)
LONGEST_USERNAME = 150
EARLIEST_YEAR = 1970
CLOCK_SLACK = timedelta(minutes=5)
# How statistics programs and databases write an empty cell.
BLANKS = frozenset({"", "-", "na", "n/a", "nan", "nat", "none", "null", r"\n"})
# Three digits after the mark could be thousands. Timers write 12.345, though, so that passes.
AMBIGUOUS_NUMBER = re.compile(r"[1-9]\d{0,2},\d{3}|[1-9]\.\d{3}")
THOUSANDS_SPACE = re.compile(r"(?<=\d)\s(?=\d{3}\b)")
NUMBER = re.compile(r"\+?\d{1,12}(?:[.,]\d+)?(?:[eE][+-]?\d\d?)?")


@dataclass
class ActivityRow:
    line: int
    reader: str
    paper: str
    time: datetime | None
    seconds: int = 0
    rating: str = ""


def read_activity(source: Source) -> Iterator[ActivityRow | Problem]:
    table = read_table(source, required=REQUIRED_COLUMNS)
    for column in table.columns:
        if column and column not in COLUMNS:
            cause = f"ignored the column {quote(column)}; the known ones are {', '.join(COLUMNS)}"
            yield Problem(table.header_line, cause, skipped=False)
    for row in table.rows:
        if isinstance(row, Problem):
            yield row
            continue
        try:
            activity = _activity(row)
        except ValueError as error:
            yield Problem(row.line, str(error))
            continue
        try:
            activity.seconds = _seconds(_optional(row, "seconds"))
        except ValueError as error:
            yield Problem(row.line, f"dropped seconds: {error}", skipped=False)
        yield activity


def _activity(row: Row) -> ActivityRow:
    return ActivityRow(
        row.line,
        reader=_name(row, "reader", LONGEST_USERNAME),
        paper=_name(row, "paper", LONGEST_ID),
        time=_time(_optional(row, "time")),
        rating=_rating(_optional(row, "rating")),
    )


def _name(row: Row, column: str, longest: int) -> str:
    name = row.cells.get(column, "")
    if column == "reader":
        name = Reader.normalize_username(name)
    if not name:
        raise ValueError(f"it names no {column}")
    if len(name) > longest:
        raise ValueError(f"the {column} is over {longest} characters long")
    if not name.isprintable():
        raise ValueError(f"the {column} {quote(name)} holds a control character")
    return name


def _optional(row: Row, column: str) -> str:
    text = row.cells.get(column, "")
    return "" if text.lower() in BLANKS else text


def _time(text: str) -> datetime | None:
    if not text:
        return None
    time = parse_time(text)
    if time.year < EARLIEST_YEAR:
        raise ValueError(f"the time {quote(text)} is before {EARLIEST_YEAR}")
    if time > timezone.now() + CLOCK_SLACK:
        raise ValueError(f"the time {quote(text)} is in the future")
    return time


def _rating(text: str) -> str:
    # The row is no use without it: a paper that the reader disliked would count as liked.
    if text and text.lower() not in RATINGS:
        raise ValueError(f"the rating {quote(text)} is not good, moderate or bad")
    return text.lower()


def _seconds(text: str) -> int:
    text = THOUSANDS_SPACE.sub("", text)
    if not text:
        return 0
    if AMBIGUOUS_NUMBER.fullmatch(text):
        raise ValueError(f"{quote(text)} could be thousands or a fraction; write whole seconds")
    if not NUMBER.fullmatch(text):
        raise ValueError(f"{quote(text)} is not a number of seconds")
    return min(round(float(text.replace(",", "."))), LONGEST_VIEW_SECONDS)
