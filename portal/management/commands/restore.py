from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from portal.backups.archive import BackupError
from portal.backups.restoring import restore_backup
from portal.management.base import SiteCommand
from portal.serving.preparation import exclusive_preparation


class Command(SiteCommand):
    help = "Load a backup into an empty site. It may come from either database or an older version."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument(
            "--overwrite", action="store_true", help="replace everything that the site holds"
        )

    def handle(self, *, file: Path, overwrite: bool, **options: Any) -> None:
        try:
            with exclusive_preparation():
                restore_backup(file, overwrite=overwrite)
        except BackupError as error:
            raise CommandError(f"{error}\nNothing was changed.") from error
        self.say(f"Restored {file}.")
