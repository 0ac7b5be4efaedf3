"""PostgreSQL's planner overlooks the cost of unpacking a long tsvector, and would scan them all.

A function is the one place where a single query can be told not to.
"""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

CREATE = """
    CREATE OR REPLACE FUNCTION paper_matches(condition text) RETURNS SETOF bigint
    LANGUAGE sql STABLE SET enable_seqscan = off
    AS $$ SELECT paper_id FROM paper_search WHERE everything @@ to_tsquery('simple', condition) $$"""


def create_function(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.execute(CREATE)


def drop_function(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.execute("DROP FUNCTION paper_matches")


class Migration(migrations.Migration):
    dependencies = [("portal", "0004_newest_with_owner")]
    operations = [migrations.RunPython(create_function, drop_function)]
