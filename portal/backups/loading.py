"""Putting a backup's rows into tables, past the models' defaults and signals."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.core.management.color import no_style
from django.db import connection
from django.db.models import CharField, Field, IntegerField, JSONField, Model, TextField

# The file holds these as both databases take them.
READY = (CharField, TextField, IntegerField, JSONField)


def load_table(model: type[Model], columns: list[str], rows: Iterable[list[Any]]) -> None:
    by_name = {field.attname: field for field in model._meta.local_concrete_fields}
    if sorted(columns) != sorted(by_name):
        raise ValueError(f"the columns of {model._meta.label} are not the expected ones")
    fields = [by_name[name] for name in columns]
    quote = connection.ops.quote_name
    table = quote(model._meta.db_table)
    target = f"{table} ({', '.join(quote(field.column) for field in fields)})"
    with connection.cursor() as cursor, connection.wrap_database_errors:
        if connection.vendor == "sqlite":
            places = ", ".join(["%s"] * len(fields))
            # sqlite3 takes any iterable, so a large table is never held whole.
            prepared: Any = _prepared(fields, rows)
            cursor.executemany(f"INSERT INTO {target} VALUES ({places})", prepared)
            return
        with cursor.copy(f"COPY {target} FROM STDIN") as copy:
            for row in _prepared(fields, rows):
                copy.write_row(row)
        for statement in connection.ops.sequence_reset_sql(no_style(), [model]):
            cursor.execute(statement)
        cursor.execute(f"ANALYZE {table}")


def _prepared(fields: list["Field[Any, Any]"], rows: Iterable[list[Any]]) -> Iterator[list[Any]]:
    to_convert = [
        (position, field)
        for position, field in enumerate(fields)
        if not isinstance(getattr(field, "target_field", field), READY)
    ]
    for row in rows:
        for position, field in to_convert:
            row[position] = field.get_db_prep_value(field.to_python(row[position]), connection)
        yield row
