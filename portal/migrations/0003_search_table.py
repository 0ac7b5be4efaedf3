"""Written by hand: no model describes a full-text table. See portal/search/tables.py."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

STATEMENTS = {
    "sqlite": [
        "CREATE VIRTUAL TABLE paper_search USING fts5(title, details, abstract, tokenize='ascii')"
    ],
    "postgresql": [
        "CREATE TABLE paper_search (paper_id bigint PRIMARY KEY, title tsvector NOT NULL, everything tsvector NOT NULL)",
        "CREATE INDEX paper_search_title ON paper_search USING gin (title)",
        "CREATE INDEX paper_search_everything ON paper_search USING gin (everything)",
    ],
}


def create_table(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    for statement in STATEMENTS[schema_editor.connection.vendor]:
        schema_editor.execute(statement)


def drop_table(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    schema_editor.execute("DROP TABLE paper_search")


class Migration(migrations.Migration):
    dependencies = [("portal", "0002_cache_table")]
    operations = [migrations.RunPython(create_table, drop_table)]
