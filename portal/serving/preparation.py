"""Getting a site's database ready, safely even when several commands start at once."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from filelock import FileLock

from portal.serving.secret_key import agree_on_secret_key

ADVISORY_LOCK = int.from_bytes(b"paperkin")


@contextmanager
def exclusive_preparation() -> Iterator[None]:
    with FileLock(settings.DATA_DIR / "preparation.lock"):
        try:
            connection.ensure_connection()
        except DatabaseError as error:
            raise CommandError(f"Cannot open the database: {error}") from error
        try:
            if connection.vendor == "postgresql":
                # Other hosts share the database but not the folder.
                with connection.cursor() as cursor:
                    cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
            yield
        finally:
            connection.close()  # which releases the advisory lock


def has_pending_migrations() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def migrate(*, upgrade: bool) -> None:
    """Create the tables of an empty database; with `upgrade`, also change existing ones."""
    if not has_pending_migrations():
        return
    if MigrationRecorder(connection).applied_migrations() and not upgrade:
        raise CommandError("The database is from an older version. Run `paperkin migrate` first.")
    print(f"Preparing the database {connection.settings_dict['NAME']}", file=sys.stderr)
    call_command("migrate", interactive=False, verbosity=0)


def require_current_database() -> None:
    # Never upgrade here: an older server may be running on these tables.
    with exclusive_preparation():
        migrate(upgrade=False)
        agree_on_secret_key()
