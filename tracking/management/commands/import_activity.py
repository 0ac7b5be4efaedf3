from portal.importing.command import ImportCommand
from portal.importing.report import Report
from portal.importing.sources import Source
from tracking.importing.loading import load_rows
from tracking.importing.rows import read_activity


class Command(ImportCommand):
    help = "Add readers' history from CSV files: reader,paper and optionally time,seconds,rating."
    subject = "activity"
    outcomes = ("rows accepted", "skipped", "views", "library entries", "ratings", "new readers")

    def load(self, source: Source, report: Report) -> None:
        load_rows(read_activity(source), report)
