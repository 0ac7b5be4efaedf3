import io
import sys
from argparse import ArgumentParser
from typing import Any

from portal.exporting.formats import FORMATS
from portal.exporting.records import records_of
from portal.management.base import SiteCommand
from portal.papers.models import Paper


class Command(SiteCommand):
    help = "Write the catalogue's public papers to standard output."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--format", choices=FORMATS, default="jsonl")

    def handle(self, *args: Any, **options: Any) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            # The same bytes on every platform and in every locale.
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        records = records_of(Paper.objects.public().order_by("pk"))
        for text in FORMATS[options["format"]].write(records):
            self.stdout.write(text, ending="")
