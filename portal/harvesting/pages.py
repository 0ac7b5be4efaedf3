from dataclasses import dataclass
from datetime import date

from portal.importing.records import Record


@dataclass
class Page:
    """One reply's worth of a harvest."""

    records: list[Record]
    # Where the next page starts; empty on the last.
    cursor: str = ""
    # The day by the service's own clock, if it gives one.
    today: date | None = None
    note: str = ""
