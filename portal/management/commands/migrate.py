from typing import Any

from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from django.core.management.commands import migrate

from portal.backups.archive import BackupError
from portal.backups.folder import add_backup
from portal.backups.schema import site_is_empty
from portal.serving.preparation import exclusive_preparation, has_pending_migrations

BACKUPS_KEPT = 3


class Command(migrate.Command):
    help = "Back up the database, then bring it up to date."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--no-backup", action="store_true", help="Skips the backup.")

    def run_from_argv(self, argv: list[str]) -> None:
        # Code that calls this command holds the lock already.
        with exclusive_preparation():
            super().run_from_argv(argv)

    def handle(self, *args: Any, **options: Any) -> None:
        is_excused = options["no_backup"] or options["plan"] or options["check_unapplied"]
        if not (is_excused or settings.DEMO or site_is_empty()) and (
            options["migration_name"] or has_pending_migrations()
        ):
            self._back_up()
        super().handle(*args, **options)

    def _back_up(self) -> None:
        try:
            file = add_backup("before-migrating", keep=BACKUPS_KEPT)
        except BackupError as error:
            remedy = "`paperkin migrate --no-backup` migrates without one."
            raise CommandError(f"The backup before migrating failed. {error}\n{remedy}") from error
        self.stderr.write(f"Backed up to {file}", style_func=str)
