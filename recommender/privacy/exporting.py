"""All that is recorded or derived about a reader, as one JSON document.

It follows the models' relations, so a new model or field is exported unless it is left out here.
"""

from collections.abc import Iterator
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import Field, ForeignObjectRel, Model, Prefetch, QuerySet
from more_itertools import chunked

from portal.accounts.models import Reader
from portal.categories.models import Category
from portal.papers.models import Paper
from recommender.privacy.papers import UNPACKERS, PaperNames
from tracking.impressions.models import Credit

ROWS_AT_A_TIME = 200
LEFT_OUT = {
    "recommender.Change": "the site's tuning, not its administrator's data",
    "account.EmailAddress": "a copy of the account's address",
    "admin.LogEntry": "an administrator's changes to the site and to other readers",
    "portal.Invitation": "a way to sign in",
    "portal.SignInLink": "a way to sign in",
}
SECRET_FIELDS = {"password", "secret_hash", "token_hash"}
# The relations whose rows are written inside their owner's.
NESTED = {"portal.CuratedList": ["picks"], "portal.LibraryEntry": ["collections"]}

_as_json = DjangoJSONEncoder(ensure_ascii=False).encode


def export_reader(reader: Reader) -> Iterator[str]:
    papers = PaperNames(reader)
    yield f'{{\n"account": {_as_json(_describe(reader, papers))}'
    for name, rows in sections(reader).items():
        yield f',\n"{name}": ['
        nested = NESTED.get(rows.model._meta.label, [])
        rows = rows.prefetch_related(*(Prefetch(each, to_attr=f"its_{each}") for each in nested))
        separator = "\n"
        for chunk in chunked(rows.iterator(ROWS_AT_A_TIME), ROWS_AT_A_TIME):
            batch = [_describe(row, papers) for row in chunk]
            papers.look_up()
            yield separator + ",\n".join(map(_as_json, batch))
            separator = ",\n"
        yield "\n]"
    codes = dict(Category.objects.values_list("pk", "code"))
    yield f',\n"category_numbers": {_as_json(codes)}\n}}\n'


def sections(reader: Reader) -> dict[str, QuerySet[Any]]:
    """The reader's rows, by the name that they go under."""
    found = {
        str(relation.get_accessor_name()): _rows(relation, reader)
        for relation in Reader._meta.related_objects
        if relation.field.model._meta.label not in LEFT_OUT
    }
    return found | {"credits": Credit.objects.filter(rating__reader=reader).order_by("pk")}


def _rows(relation: ForeignObjectRel, reader: Reader) -> QuerySet[Any]:
    every_row = relation.field.model._default_manager.order_by("pk")
    rows = every_row.filter(**{relation.field.name: reader})
    # A list that its editors took back is no longer for its followers to see.
    return rows.filter(is_draft=False) if relation.name == "followed_lists" else rows


def _describe(row: Model, papers: PaperNames) -> dict[str, Any]:
    label = row._meta.label
    described = {
        field.name: _value(row, field, papers)
        for field in row._meta.fields
        # A reader that a row names is either its owner or someone else.
        if field.name not in SECRET_FIELDS and field.related_model is not Reader
    }
    for name in NESTED.get(label, []):
        described[name] = [_describe(part, papers) for part in getattr(row, f"its_{name}")]
    return described


def _value(row: Model, field: "Field[Any, Any]", papers: PaperNames) -> Any:
    value = field.value_from_object(row)
    if field.related_model is Paper:
        return value and papers.name(value)
    if unpack := UNPACKERS.get(str(field)):
        return unpack(value, papers)
    return value
