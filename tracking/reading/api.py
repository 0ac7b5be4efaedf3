from typing import Any

from django.urls import path
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from portal.api.endpoints import Endpoint
from portal.api.paging import PageQuery, Window, page_of
from portal.papers.api import PaperField, PaperSerializer, show_rows
from tracking.reading.models import View
from tracking.reading.recording import LONGEST_VIEW_SECONDS, record_view, record_view_time


class ViewSerializer(serializers.Serializer[Any]):
    paper = PaperSerializer(source="card")
    opened_at = serializers.DateTimeField()
    seconds = serializers.IntegerField()


class OpeningSerializer(serializers.Serializer[Any]):
    paper = PaperField()
    seconds = serializers.IntegerField(
        min_value=0,
        max_value=LONGEST_VIEW_SECONDS,
        default=0,
        help_text="Reading time to add. The total never exceeds the time since the view began.",
    )


class ViewsEndpoint(Endpoint):
    @extend_schema(parameters=[PageQuery], responses=page_of(ViewSerializer))
    def get(self, request: Request) -> Response:
        """List your views, latest first"""
        window = Window[View](request)
        views = window.cut(self.reader.views.select_related("paper").order_by("-opened_at", "-pk"))
        return window.respond(show_rows(self.reader, views, ViewSerializer))

    @extend_schema(request=OpeningSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Record that you have a paper open

        Repeating this continues the same view. Nothing is recorded while tracking is paused.
        """
        opening, now = self.body(OpeningSerializer), timezone.now()
        record_view(self.reader.pk, opening["paper"].pk, now)
        if opening["seconds"]:
            record_view_time(self.reader.pk, opening["paper"].pk, opening["seconds"], now)
        return Response(status=204)


urlpatterns = [path("views/", ViewsEndpoint.as_view())]
