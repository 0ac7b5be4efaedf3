from portal.importing.command import ImportCommand
from portal.importing.formats.jsonl import read_jsonl
from portal.importing.loading import load_records
from portal.importing.report import Report
from portal.importing.sources import Source


class Command(ImportCommand):
    help = "Add or update papers from JSON Lines files."
    subject = "papers"
    outcomes = ("added", "merged", "skipped")

    def load(self, source: Source, report: Report) -> None:
        load_records(read_jsonl(source), report)
