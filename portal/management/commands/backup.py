from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from portal.backups.archive import BackupError, is_archive
from portal.backups.writing import write_backup
from portal.management.base import SiteCommand


class Command(SiteCommand):
    help = "Write the whole record to a file. The site may keep running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *, file: Path, **options: Any) -> None:
        is_blank = not file.exists() or (file.is_file() and not file.stat().st_size)
        if not (is_blank or is_archive(file)):
            raise CommandError(f"{file} exists and is not a backup. Name a new file.")
        try:
            write_backup(file.resolve())
        except BackupError as error:
            raise CommandError(error) from error
        self.say(f"Backed up to {file} ({file.stat().st_size:,} bytes).")
