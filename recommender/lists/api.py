from typing import Any

from django.http import Http404
from django.urls import path
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from portal.api.endpoints import Endpoint
from portal.api.paging import PageQuery, Window, page_of
from portal.papers.api import PaperSerializer
from recommender.lists.places import PANELS, WISHLIST, Place
from recommender.lists.reading import recommend
from recommender.lists.scopes import ALL, UnknownScope

PANEL_NAMED = {panel.slug: panel for panel in PANELS}


class RecommendationSerializer(serializers.Serializer[Any]):
    paper = PaperSerializer(source="*")
    reason = serializers.CharField()
    expert = serializers.CharField()


class RecommendationPageSerializer(serializers.Serializer[Any]):
    next = serializers.URLField(allow_null=True)
    is_updating = serializers.BooleanField(help_text="A fresher list will be ready in a moment.")
    results = RecommendationSerializer(many=True)


class PanelSerializer(serializers.Serializer[Any]):
    slug = serializers.CharField()
    title = serializers.CharField()
    description = serializers.CharField()
    empty_hint = serializers.CharField(help_text="What would fill it.")


class ScopeQuery(PageQuery):
    scope = serializers.CharField(
        default=ALL, help_text="`all`, `new`, `day`, `week`, `month` or `collection:ID`."
    )


def _recommendations(endpoint: Endpoint, place: Place) -> Response:
    scope, window = endpoint.query(ScopeQuery)["scope"], Window[Any](endpoint.request)
    try:
        found = recommend(endpoint.reader, place.slug, scope, window.limit, window.offset)
    except UnknownScope as error:
        raise serializers.ValidationError({"scope": str(error)}) from None
    window.has_more = found.has_more
    results = RecommendationSerializer(found.cards, many=True).data
    return window.respond(results, is_updating=found.is_updating)


@extend_schema(tags=["recommendations"])
class WishlistEndpoint(Endpoint):
    @extend_schema(parameters=[ScopeQuery], responses=RecommendationPageSerializer)
    def get(self, request: Request) -> Response:
        """Get your wish-list"""
        return _recommendations(self, WISHLIST)


@extend_schema(tags=["recommendations"])
class PanelsEndpoint(Endpoint):
    @extend_schema(parameters=[PageQuery], responses=page_of(PanelSerializer))
    def get(self, request: Request) -> Response:
        """List the panels"""
        window = Window[Place](request)
        return window.respond(PanelSerializer(window.cut(PANELS), many=True).data)


@extend_schema(tags=["recommendations"])
class PanelEndpoint(Endpoint):
    @extend_schema(
        parameters=[ScopeQuery, OpenApiParameter("slug", location="path", enum=list(PANEL_NAMED))],
        responses=RecommendationPageSerializer,
    )
    def get(self, request: Request, slug: str) -> Response:
        """Get one panel's papers"""
        if slug not in PANEL_NAMED:
            raise Http404
        return _recommendations(self, PANEL_NAMED[slug])


urlpatterns = [
    path("wishlist/", WishlistEndpoint.as_view()),
    path("panels/", PanelsEndpoint.as_view()),
    path("panels/<slug:slug>/", PanelEndpoint.as_view()),
]
