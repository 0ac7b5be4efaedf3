from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from portal.categories.models import Category, Field
from portal.deletion import DiscreetDeletionAdmin


@admin.register(Field)
class FieldAdmin(admin.ModelAdmin[Field]):
    list_display = ["name", "code"]
    search_fields = ["name", "code"]


@admin.register(Category)
class CategoryAdmin(DiscreetDeletionAdmin[Category]):
    list_display = ["code", "name", "field"]
    list_filter = ["field"]
    search_fields = ["code", "name"]

    def obstacles(self, request: HttpRequest, doomed: QuerySet[Category]) -> list[str]:
        in_use = doomed.filter(placements__isnull=False).distinct()
        return [f"The papers in {category}" for category in in_use]
