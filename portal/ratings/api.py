from typing import Any

from django.db.models import F
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from portal.api.endpoints import Endpoint
from portal.api.paging import PageQuery, Window, page_of
from portal.papers.api import PaperSerializer, show_rows
from portal.papers.finding import paper_named
from portal.ratings.models import Rating
from portal.ratings.writing import rate_paper


class RatingSerializer(serializers.Serializer[Any]):
    paper = PaperSerializer(source="card", read_only=True)
    value = serializers.ChoiceField(Rating.Value.choices)
    rated_at = serializers.DateTimeField(read_only=True, allow_null=True)


class RatingsEndpoint(Endpoint):
    @extend_schema(parameters=[PageQuery], responses=page_of(RatingSerializer))
    def get(self, request: Request) -> Response:
        """List your ratings, latest first"""
        window = Window[Rating](request)
        ratings = self.reader.ratings.select_related("paper")
        shown = window.cut(ratings.order_by(F("rated_at").desc(nulls_last=True), "-pk"))
        return window.respond(show_rows(self.reader, shown, RatingSerializer))


class RatingEndpoint(Endpoint):
    @extend_schema(request=RatingSerializer, responses={204: None})
    def put(self, request: Request, paper: str) -> Response:
        """Give or change a rating"""
        rated = paper_named(self.reader, paper)
        rate_paper(self.reader, rated, Rating.Value(self.body(RatingSerializer)["value"]))
        return Response(status=204)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, paper: str) -> Response:
        """Remove a rating"""
        rate_paper(self.reader, paper_named(self.reader, paper), None)
        return Response(status=204)


urlpatterns = [
    path("ratings/", RatingsEndpoint.as_view()),
    path("ratings/<path:paper>/", RatingEndpoint.as_view()),
]
