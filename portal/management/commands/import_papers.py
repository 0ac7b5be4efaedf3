from portal.importing.command import ImportCommand
from portal.importing.formats.detecting import read_papers
from portal.importing.loading import load_records
from portal.importing.report import Report
from portal.importing.sources import Source


class Command(ImportCommand):
    help = "Add papers from BibTeX, RIS, PubMed, CSL-JSON, CSV, JSON Lines and other exports."
    subject = "papers"
    outcomes = ("added", "merged", "skipped")

    def load(self, source: Source, report: Report) -> None:
        load_records(read_papers(source), report)
