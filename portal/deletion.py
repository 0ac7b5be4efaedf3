"""Admin's delete pages, without the list of dependent rows."""

from collections.abc import Sequence
from typing import Any, TypeVar

from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest

Row = TypeVar("Row", bound=Model)


class DiscreetDeletionAdmin(admin.ModelAdmin[Row]):
    """Django would list every view and rating that goes too, and so show who read what."""

    def obstacles(self, request: HttpRequest, doomed: QuerySet[Row]) -> list[str]:
        """The reasons why these rows may not be deleted."""
        return []

    def losses(self, doomed: QuerySet[Row]) -> dict[str, int]:
        """How many of each other thing would go with these rows."""
        return {}

    def get_deleted_objects(
        self, objs: Sequence[Row] | QuerySet[Row], request: HttpRequest
    ) -> tuple[list[Any], dict[str, int], set[str], list[str]]:
        doomed = objs if isinstance(objs, QuerySet) else self._as_queryset(objs[0])
        counts = {str(self.opts.verbose_name_plural): len(objs)}
        counts |= {name: count for name, count in self.losses(doomed).items() if count}
        return [str(row) for row in objs], counts, set(), self.obstacles(request, doomed)

    def delete_model(self, request: HttpRequest, obj: Row) -> None:
        self.delete_queryset(request, self._as_queryset(obj))

    def _as_queryset(self, row: Row) -> QuerySet[Row]:
        return self.model._default_manager.filter(pk=row.pk)
