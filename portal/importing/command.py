"""What the import commands share: files, progress, messages and the exit code."""

import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.db import connection
from tqdm import tqdm

from portal.importing.report import Problem, Report, UnreadableFile
from portal.importing.sources import Source
from portal.management.base import SiteCommand
from portal.sql import execute

INTERRUPTED = 130
CACHE_KILOBYTES = 200_000
LOG_PAGES = 50_000


class ImportCommand(SiteCommand):
    # What the files hold, and the counts that the closing line gives.
    subject: str
    outcomes: tuple[str, ...]

    def load(self, source: Source, report: Report) -> None:
        raise NotImplementedError

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="plain or gzipped")

    def handle(self, *args: Any, files: list[Path], **options: Any) -> None:
        report = Report()
        if connection.vendor == "sqlite":
            # A large import keeps returning to the same pages of the indexes.
            execute(f"PRAGMA cache_size=-{CACHE_KILOBYTES}")
            execute(f"PRAGMA wal_autocheckpoint={LOG_PAGES}")
        try:
            unread = sum(not self._import_file(path, report) for path in files)
        except KeyboardInterrupt:
            message = "Interrupted. Run the command again to import the rest."
            raise CommandError(message, returncode=INTERRUPTED) from None
        finally:
            counts = ", ".join(f"{report.counts[name]} {name}" for name in self.outcomes)
            self.stdout.write(f"{self.subject.capitalize()}: {counts}.")
        if unread or report.counts["skipped"]:
            raise CommandError("Not everything was imported; the causes are listed above.")

    def _import_file(self, path: Path, report: Report) -> bool:
        """Returns whether the file was read to its end."""

        def say(message: Problem | str) -> None:
            with tqdm.external_write_mode(file=sys.stderr):
                self.stderr.write(f"{path}: {message}")

        report.on_problem = say
        counted_before = report.counts.total()
        try:
            with path.open("rb") as file, _progress_bar(path) as bar:
                # A file's place shows progress even when it is packed; a pipe has no place.
                source = Source(
                    file, lambda count: bar.update(file.tell() - bar.n if bar.total else count)
                )
                self.load(source, report)
            if report.counts.total() == counted_before:
                raise UnreadableFile(f"the file holds no {self.subject}")
        except UnreadableFile as error:
            say(str(error))
        except OSError as error:
            say(error.strerror or str(error))
        else:
            return True
        return False


def _progress_bar(path: Path) -> "tqdm[Any]":
    size = path.stat().st_size if path.is_file() else None
    # With disable=None, the bar shows only on a terminal.
    return tqdm(desc=path.name, total=size, unit="B", unit_scale=True, leave=False, disable=None)
