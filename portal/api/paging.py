"""A page is `{"next": URL or null, "results": [...]}`. Nothing is counted, so none is slow."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Generic, TypeVar

from django.conf import settings
from django.db.models import QuerySet
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

LONGEST_LIST = 1_000_000

Row = TypeVar("Row")


class LimitQuery(serializers.Serializer[Any]):
    limit = serializers.IntegerField(min_value=1, max_value=100, default=25)


class PageQuery(LimitQuery):
    offset = serializers.IntegerField(min_value=0, max_value=LONGEST_LIST, default=0)


class Window(Generic[Row]):
    """The part of a list that a request asks for."""

    def __init__(self, request: Request, *, longest: int = LONGEST_LIST) -> None:
        asked = PageQuery(data=request.query_params)
        asked.is_valid(raise_exception=True)
        self.request = request
        self.offset: int = asked.validated_data["offset"]
        self.limit: int = asked.validated_data["limit"]
        # One row past the page shows whether another follows.
        self.reach = min(self.offset + self.limit + 1, longest)
        self.has_more = False

    def cut(self, rows: "Sequence[Row] | QuerySet[Any, Row]") -> list[Row]:
        fetched = list(rows[self.offset : self.reach])
        self.has_more = len(fetched) > self.limit
        return fetched[: self.limit]

    def respond(self, results: object, **more: object) -> Response:
        following = self.offset + self.limit if self.has_more else None
        return Response(
            {"next": next_url(self.request, "offset", following), **more, "results": results}
        )


def next_url(request: Request, parameter: str, value: object | None) -> str | None:
    if value is None:
        return None
    return replace_query_param(settings.SITE_URL + request.get_full_path(), parameter, str(value))


@cache
def page_of(item: type[serializers.Serializer[Any]]) -> type[serializers.Serializer[Any]]:
    """The shape of a page of such items, for the schema."""
    name = f"{item.__name__.removesuffix('Serializer')}Page"
    fields = {"next": serializers.URLField(allow_null=True), "results": item(many=True)}
    return type(name, (serializers.Serializer,), fields)
