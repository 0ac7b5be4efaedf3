"""What a backup holds. Tables are as the migrations describe them, not as today's models do."""

from collections.abc import Iterable

from django.apps import apps
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from portal.accounts.models import Reader
from portal.papers.models import Paper

Step = tuple[str, str]  # a migration's app and name

# Every other model is backed up.
LEFT_OUT = {
    "django_q.ormq",
    "django_q.schedule",
    "django_q.task",
    "portal.backupstate",
    "portal.pendingjob",
    "portal.requestcount",
    "sessions.session",
}
# Migrations make these by hand. None holds part of the record.
TABLES_WITHOUT_MODELS = {"django_migrations", "paper_search", "portal_cache"}


def split_known(loader: MigrationLoader, steps: Iterable[Step]) -> tuple[list[Step], set[Step]]:
    """The migrations of this version that the steps amount to, and the steps unknown to it."""
    named = set(steps)
    replaced: set[Step] = set()
    for step, squashed in loader.replacements.items():
        if step in loader.graph.nodes and named >= set(squashed.replaces):
            named.add(step)
            replaced.update(squashed.replaces)
    known = named & loader.graph.nodes.keys()
    return sorted(known), named - known - replaced


def backed_up_models(loader: MigrationLoader, steps: list[Step]) -> dict[str, type[Model]]:
    registry = loader.project_state(steps).apps
    return {
        model._meta.label_lower: model
        for model in registry.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy and model._meta.label_lower not in LEFT_OUT
    }


def own_tables() -> list[str]:
    """Those of any version of Paperkin, but not those of a program that shares the database."""
    prefixes = ("django_", *(f"{app.label}_" for app in apps.get_app_configs()))
    return [
        table
        for table in connection.introspection.table_names()
        if table.startswith(prefixes) or table in TABLES_WITHOUT_MODELS
    ]


def site_is_empty() -> bool:
    """All that a person can add needs a reader or a paper first."""
    tables = connection.introspection.table_names()
    return not any(
        model._meta.db_table in tables and model._base_manager.exists() for model in (Reader, Paper)
    )
