from typing import Any

from django.db import transaction
from django.db.models import Count, QuerySet
from django.shortcuts import get_object_or_404
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from portal.accounts.models import Reader
from portal.api.endpoints import Endpoint
from portal.api.paging import PageQuery, Window, page_of
from portal.library import collecting
from portal.library.entries import save_paper, set_note, set_status
from portal.library.models import Collection, LibraryEntry
from portal.library.writing import remove_paper
from portal.papers.api import PaperSerializer, show_rows
from portal.papers.finding import paper_named


class CollectionSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField(read_only=True)
    name = serializers.CharField()
    paper_count = serializers.IntegerField(read_only=True)


class EntrySerializer(serializers.Serializer[Any]):
    paper = PaperSerializer(source="card")
    added_at = serializers.DateTimeField()
    status = serializers.ChoiceField(LibraryEntry.Status.choices, allow_blank=True)
    note = serializers.CharField()
    tags = serializers.ListField(child=serializers.CharField())
    collections = serializers.SerializerMethodField()

    def get_collections(self, entry: LibraryEntry) -> list[int]:
        return [collection.pk for collection in entry.collections.all()]


class EntryChangeSerializer(serializers.Serializer[Any]):
    status = serializers.ChoiceField(LibraryEntry.Status.choices, allow_blank=True, required=False)
    note = serializers.CharField(allow_blank=True, required=False)
    collections = serializers.ListField(
        child=serializers.IntegerField(),
        max_length=collecting.MOST_COLLECTIONS,
        required=False,
        help_text="The ids of all the collections that it should be in.",
    )

    def validate_collections(self, ids: list[int]) -> list[Collection]:
        own = self.context["reader"].collections.in_bulk()
        if not own.keys() >= set(ids):
            raise serializers.ValidationError("There is no such collection.")
        return [own[pk] for pk in ids]


class LibraryQuery(PageQuery):
    collection = serializers.IntegerField(required=False)
    status = serializers.ChoiceField(LibraryEntry.Status.choices, required=False)


def _entries(reader: Reader) -> QuerySet[LibraryEntry]:
    return reader.library.select_related("paper").prefetch_related("collections")


def _collections(reader: Reader) -> QuerySet[Collection]:
    return reader.collections.annotate(paper_count=Count("entries")).order_by("name")


class LibraryEndpoint(Endpoint):
    @extend_schema(parameters=[LibraryQuery], responses=page_of(EntrySerializer))
    def get(self, request: Request) -> Response:
        """List your library, latest first"""
        asked, entries = self.query(LibraryQuery), _entries(self.reader)
        if "collection" in asked:
            collection = get_object_or_404(self.reader.collections, pk=asked["collection"])
            entries = entries.filter(collections=collection)
        if "status" in asked:
            entries = entries.filter(status=asked["status"])
        window = Window[LibraryEntry](request)
        shown = window.cut(entries.order_by("-pk"))
        return window.respond(show_rows(self.reader, shown, EntrySerializer))


class EntryEndpoint(Endpoint):
    @extend_schema(responses=EntrySerializer)
    def get(self, request: Request, paper: str) -> Response:
        """Get a saved paper, with your note"""
        return Response(show_rows(self.reader, [self._entry(paper)], EntrySerializer)[0])

    @extend_schema(request=EntryChangeSerializer, responses=EntrySerializer)
    def put(self, request: Request, paper: str) -> Response:
        """Save a paper, or change its status, note or collections

        What you leave out stays as it is.
        """
        saved, changes = paper_named(self.reader, paper), self.body(EntryChangeSerializer)
        with transaction.atomic():
            entry = save_paper(self.reader, saved)
            if "status" in changes:
                set_status(entry, changes["status"])
            if "note" in changes:
                set_note(entry, changes["note"])
            if "collections" in changes:
                collecting.set_collections(entry, changes["collections"])
        return self.get(request, paper)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, paper: str) -> Response:
        """Remove a paper and its note from your library"""
        remove_paper(self._entry(paper))
        return Response(status=204)

    def _entry(self, paper: str) -> LibraryEntry:
        return get_object_or_404(_entries(self.reader), paper=paper_named(self.reader, paper))


class CollectionsEndpoint(Endpoint):
    @extend_schema(parameters=[PageQuery], responses=page_of(CollectionSerializer))
    def get(self, request: Request) -> Response:
        """List your collections"""
        window = Window[Collection](request)
        shown = window.cut(_collections(self.reader))
        return window.respond(CollectionSerializer(shown, many=True).data)

    @extend_schema(request=CollectionSerializer, responses={201: CollectionSerializer})
    def post(self, request: Request) -> Response:
        """Make a collection, unless you have one of that name"""
        made = collecting.create_collection(self.reader, self.body(CollectionSerializer)["name"])
        counted = _collections(self.reader).get(pk=made.pk)
        return Response(CollectionSerializer(counted).data, status=201)


class CollectionEndpoint(Endpoint):
    @extend_schema(responses=CollectionSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """Get a collection

        Its papers are at `library/?collection=ID`.
        """
        return Response(CollectionSerializer(self._collection(pk)).data)

    @extend_schema(request=CollectionSerializer, responses=CollectionSerializer)
    def patch(self, request: Request, pk: int) -> Response:
        """Rename a collection"""
        collection = self._collection(pk)
        name = self.body(CollectionSerializer).get("name", collection.name)
        collecting.rename_collection(collection, name)
        return Response(CollectionSerializer(collection).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, pk: int) -> Response:
        """Delete a collection, leaving its papers in your library"""
        collecting.delete_collection(self._collection(pk))
        return Response(status=204)

    def _collection(self, pk: int) -> Collection:
        return get_object_or_404(_collections(self.reader), pk=pk)


urlpatterns = [
    path("library/", LibraryEndpoint.as_view()),
    path("library/<path:paper>/", EntryEndpoint.as_view()),
    path("collections/", CollectionsEndpoint.as_view()),
    path("collections/<int:pk>/", CollectionEndpoint.as_view()),
]
