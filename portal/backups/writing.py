"""Making a backup, which the site's other readers and writers do not notice."""

from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from importlib.metadata import version
from pathlib import Path

from django.db import DatabaseError, connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import JSONField, Model, TextField
from django.db.models.functions import Cast
from django.utils import timezone

from portal.backups.archive import BackupError, write_archive
from portal.backups.schema import backed_up_models, split_known

ROWS_AT_ONCE = 200


def write_backup(file: Path) -> None:
    try:
        with snapshot(), closing(_entries()) as entries:
            write_archive(file, entries)
    except OSError as error:
        raise BackupError(f"Cannot write {file}: {error.strerror}.") from error
    except DatabaseError as error:
        raise BackupError(f"Cannot read the database: {error}") from error


@contextmanager
def snapshot() -> Iterator[None]:
    """Every query inside sees the database as the first one did."""
    with connection.cursor() as cursor:
        # The usual transaction would take SQLite's write lock, and see PostgreSQL's later commits.
        if connection.vendor == "sqlite":
            cursor.execute("BEGIN DEFERRED")
        else:
            cursor.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
    try:
        yield
    finally:
        transaction.rollback()


def _entries() -> Generator[object]:
    """A header; then for each table an object that names its columns, and a list for each row."""
    loader = MigrationLoader(connection)
    steps, unknown = split_known(loader, loader.applied_migrations)
    if any(app in loader.migrated_apps for app, _ in unknown):
        raise BackupError("The database is from a newer version of Paperkin. Use that version.")
    if not steps:
        raise BackupError(f"There is no site in {connection.settings_dict['NAME']} to back up.")
    yield {"version": version("paperkin"), "made_at": timezone.now(), "migrations": steps}
    for label, model in backed_up_models(loader, steps).items():
        yield {"table": label, "columns": [f.attname for f in model._meta.local_concrete_fields]}
        yield from _rows(model)


def _rows(model: type[Model]) -> Iterator[object]:
    # As text, JSON needs no parsing, and its null stays distinct from SQL's.
    columns = [
        Cast(field.attname, TextField()) if isinstance(field, JSONField) else field.attname
        for field in model._meta.local_concrete_fields
    ]
    return model._base_manager.order_by("pk").values_list(*columns).iterator(ROWS_AT_ONCE)
