"""Dates and times as people type them. What could mean two things is refused."""

import re
import warnings
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache

from dateutil import parser
from django.utils import timezone

from portal.importing.report import quote

LONGEST_DATE = 60
# With dots between the numbers, the day comes first by convention.
DOTTED = re.compile(r"\d\d?\. ?\d\d?\. ?\d{4}")
YEAR_LAST = re.compile(r"(?<![\d/-])(\d\d?)[/ -](\d\d?)[/ -]\d{4}")
UNIX_TIME = re.compile(r"(\d{9,10})(?:\.\d+|\d{3})?")
# A part that the text leaves out shows itself by differing between these defaults.
DEFAULTS = (datetime.fromisoformat("0004-01-01"), datetime.fromisoformat("0008-03-02"))


@lru_cache(maxsize=4096)
def parse_published(text: str) -> str:
    """YYYY, YYYY-MM or YYYY-MM-DD, as exact as the text is. Raises ValueError."""
    moment, parts = _parse(text)
    return "-".join(moment.date().isoformat().split("-")[:parts])


def parse_time(text: str) -> datetime:
    """A time with no offset is in the site's time zone. Raises ValueError."""
    if unix := UNIX_TIME.fullmatch(text):
        return datetime.fromtimestamp(int(unix[1]), UTC)
    moment, parts = _parse(text)
    if parts < 3:
        raise ValueError(f"{quote(text)} names no day; write it as YYYY-MM-DD")
    return moment if moment.tzinfo else moment.replace(tzinfo=timezone.get_default_timezone())


def _parse(text: str) -> tuple[datetime, int]:
    """The moment, and how many of its year, month and day the text gives."""
    with suppress(ValueError):
        return datetime.fromisoformat(text), 3
    if numbers := YEAR_LAST.search(text):
        first, second = int(numbers[1]), int(numbers[2])
        if first != second and max(first, second) <= 12:
            raise ValueError(f"{quote(text)} could be day or month first; write it as YYYY-MM-DD")
    if len(text) <= LONGEST_DATE:
        with suppress(ValueError, ArithmeticError, Warning), warnings.catch_warnings():
            # dateutil only warns of a time zone that it does not know.
            warnings.simplefilter("error", parser.UnknownTimezoneWarning)
            day_first = bool(DOTTED.match(text))
            one, other = (parser.parse(text, default=d, dayfirst=day_first) for d in DEFAULTS)
            one.utcoffset()  # Raises if the offset is impossible.
            if one.year == other.year >= 1000 and str(one.year) in text:
                return one, 1 if one.month != other.month else 2 if one.day != other.day else 3
    raise ValueError(f"{quote(text)} is not a date with a full year; write it as YYYY-MM-DD")
