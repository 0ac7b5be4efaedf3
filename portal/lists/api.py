from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.shortcuts import get_object_or_404
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from portal.accounts.models import Reader
from portal.api.endpoints import Endpoint
from portal.api.paging import PageQuery, Window, page_of
from portal.lists import picking, writing
from portal.lists.following import set_following
from portal.lists.models import CuratedList, Pick
from portal.papers.api import PaperSerializer, show_rows
from portal.papers.finding import paper_named


class CuratedListSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField(read_only=True)
    name = serializers.CharField()
    description = serializers.CharField(allow_blank=True, required=False)
    is_draft = serializers.BooleanField(required=False, help_text="Only editors see a draft.")
    curator = serializers.CharField(read_only=True, allow_null=True)
    paper_count = serializers.IntegerField(read_only=True)
    is_followed = serializers.BooleanField(read_only=True, help_text="By you.")
    is_editable = serializers.BooleanField(read_only=True, help_text="By you.")


class PickSerializer(serializers.Serializer[Any]):
    paper = PaperSerializer(source="card", read_only=True)
    note = serializers.CharField(allow_blank=True, required=False)
    position = serializers.IntegerField(
        min_value=1, required=False, write_only=True, help_text="1 is first."
    )


def _lists(reader: Reader) -> QuerySet[CuratedList]:
    lists = CuratedList.objects.visible_to(reader).select_related("curator")
    return (
        lists.with_paper_counts()
        .annotate(
            is_followed=Exists(reader.followed_lists.filter(pk=OuterRef("pk"))),
            is_editable=Exists(CuratedList.objects.editable_by(reader).filter(pk=OuterRef("pk"))),
        )
        .order_by("name", "pk")
    )


def _list(reader: Reader, pk: int) -> CuratedList:
    return get_object_or_404(_lists(reader), pk=pk)


@transaction.atomic
def _change(reader: Reader, curated_list: CuratedList, changes: dict[str, Any]) -> None:
    if "name" in changes:
        writing.rename_list(reader, curated_list, changes["name"])
    if "description" in changes:
        writing.describe_list(reader, curated_list, changes["description"])
    if "is_draft" in changes:
        writing.set_published(reader, curated_list, published=not changes["is_draft"])


class ListsEndpoint(Endpoint):
    @extend_schema(parameters=[PageQuery], responses=page_of(CuratedListSerializer))
    def get(self, request: Request) -> Response:
        """List the published lists, and the drafts that you edit"""
        window = Window[CuratedList](request)
        shown = window.cut(_lists(self.reader))
        return window.respond(CuratedListSerializer(shown, many=True).data)

    @extend_schema(request=CuratedListSerializer, responses={201: CuratedListSerializer})
    def post(self, request: Request) -> Response:
        """Make a list

        It is a draft unless you say otherwise.
        """
        given = self.body(CuratedListSerializer)
        with transaction.atomic():
            made = writing.create_list(self.reader, given.pop("name"))
            _change(self.reader, made, given)
        return Response(CuratedListSerializer(_list(self.reader, made.pk)).data, status=201)


class ListEndpoint(Endpoint):
    @extend_schema(responses=CuratedListSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """Get a list"""
        return Response(CuratedListSerializer(_list(self.reader, pk)).data)

    @extend_schema(request=CuratedListSerializer, responses=CuratedListSerializer)
    def patch(self, request: Request, pk: int) -> Response:
        """Rename, describe, publish or withdraw a list that you edit"""
        _change(self.reader, _list(self.reader, pk), self.body(CuratedListSerializer))
        return self.get(request, pk)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, pk: int) -> Response:
        """Delete a list that you curate"""
        writing.delete_list(self.reader, _list(self.reader, pk))
        return Response(status=204)


class FollowingEndpoint(Endpoint):
    @extend_schema(request=None, responses={204: None})
    def put(self, request: Request, pk: int) -> Response:
        """Follow a list"""
        set_following(self.reader, _list(self.reader, pk), follows=True)
        return Response(status=204)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, pk: int) -> Response:
        """Stop following a list"""
        set_following(self.reader, _list(self.reader, pk), follows=False)
        return Response(status=204)


class PicksEndpoint(Endpoint):
    @extend_schema(parameters=[PageQuery], responses=page_of(PickSerializer))
    def get(self, request: Request, pk: int) -> Response:
        """List a list's papers, in order"""
        picks = _list(self.reader, pk).picks.filter(paper__private_to=None)
        window = Window[Pick](request)
        shown = window.cut(picks.select_related("paper"))
        return window.respond(show_rows(self.reader, shown, PickSerializer))


class PickEndpoint(Endpoint):
    @extend_schema(request=PickSerializer, responses={204: None})
    def put(self, request: Request, pk: int, paper: str) -> Response:
        """Add a paper to a list, move it or annotate it

        A new one goes last unless you give a position.
        """
        curated_list, picked = _list(self.reader, pk), paper_named(self.reader, paper)
        changes = self.body(PickSerializer)
        with transaction.atomic():
            picking.add_picks(self.reader, curated_list, [picked])
            pick = curated_list.picks.get(paper=picked)
            if "position" in changes:
                picking.move_pick(self.reader, pick, changes["position"])
            if "note" in changes:
                picking.annotate_pick(self.reader, pick, changes["note"])
        return Response(status=204)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, pk: int, paper: str) -> Response:
        """Take a paper off a list"""
        picks = _list(self.reader, pk).picks
        pick = get_object_or_404(picks, paper=paper_named(self.reader, paper))
        picking.remove_pick(self.reader, pick)
        return Response(status=204)


urlpatterns = [
    path("lists/", ListsEndpoint.as_view()),
    path("lists/<int:pk>/", ListEndpoint.as_view()),
    path("lists/<int:pk>/following/", FollowingEndpoint.as_view()),
    path("lists/<int:pk>/picks/", PicksEndpoint.as_view()),
    path("lists/<int:pk>/picks/<path:paper>/", PickEndpoint.as_view()),
]
