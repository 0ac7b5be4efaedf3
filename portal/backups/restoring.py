"""Replacing a site with a backup, in one transaction: both databases can roll back a schema."""

from collections.abc import Iterator
from contextlib import closing
from itertools import groupby
from pathlib import Path
from typing import Any

from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.core.management.commands import migrate
from django.db import DatabaseError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from portal.backups.archive import NEWER, BackupError, read_archive, verify_archive
from portal.backups.loading import load_table
from portal.backups.schema import Step, backed_up_models, own_tables, site_is_empty, split_known
from portal.jobs.schedules import store_schedules
from portal.papers.models import Paper
from portal.revisions.models import Revision
from portal.search.fulltext import reindex_all
from portal.signals import papers_changed

UNLOADABLE = (DatabaseError, ValidationError, ValueError, TypeError, LookupError, OverflowError)


def restore_backup(file: Path, *, overwrite: bool = False) -> None:
    verify_archive(file)
    loader = MigrationLoader(None)
    try:
        # SQLite changes tables only with its checks off, and cannot switch them in a transaction.
        with (
            closing(read_archive(file)) as entries,
            connection.constraint_checks_disabled(),
            transaction.atomic(),
        ):
            header: Any = next(entries, {})
            steps, unknown = split_known(loader, map(tuple, header["migrations"]))
            if unknown:
                raise BackupError(f"{file} {NEWER} (It needs {'.'.join(min(unknown))}.)")
            if not (overwrite or site_is_empty()):
                raise BackupError("This site has readers or papers. --overwrite replaces them.")
            _create_tables_afresh(steps)
            _load(backed_up_models(loader, steps), entries)
            ContentType.objects.clear_cache()
            call_command(_Upgrade(), interactive=False, verbosity=0)
            _derive()
    except UNLOADABLE as error:
        raise BackupError(f"{file} cannot be loaded: {error}") from error


def _create_tables_afresh(steps: list[Step]) -> None:
    # New tables have new sequences too. Setting the old ones would outlast a rollback.
    with connection.schema_editor() as editor:
        for table in own_tables():
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})
    executor = MigrationExecutor(connection)
    everything = executor.migration_plan(executor.loader.graph.leaf_nodes())
    plan = [(step, False) for step, _ in everything if (step.app_label, step.name) in steps]
    executor.migrate(steps, plan)
    # On PostgreSQL, a migration leaves the keys that it adds immediate. This defers them again.
    connection.check_constraints()


def _load(models: dict[str, type[Model]], entries: Iterator[Any]) -> None:
    waiting = dict(models)
    table: dict[str, Any] = {}
    for are_rows, group in groupby(entries, lambda entry: isinstance(entry, list)):
        if are_rows:
            load_table(models[table["table"]], table["columns"], group)
            continue
        for table in group:
            # Emptied even if no rows follow, for a migration may have put some there.
            waiting.pop(table["table"])._base_manager.all()._raw_delete(connection.alias)
    if waiting:
        raise ValueError(f"it lacks the table {min(waiting)}")
    connection.check_constraints()


class _Upgrade(migrate.Command):
    """Django's own `migrate`, which takes no backup, and adds permissions for new models."""

    def migration_progress_callback(self, action: str, *args: Any, **kwargs: Any) -> None:
        # PostgreSQL will not alter a table while checks from an earlier migration are pending.
        if action == "apply_success" and connection.vendor == "postgresql":
            connection.check_constraints()


def _derive() -> None:
    reindex_all()
    for subject in list(Revision.objects.values_list("subject", flat=True)):
        Revision.start_epoch(subject)
    store_schedules()
    papers_changed.send(sender=Paper)
