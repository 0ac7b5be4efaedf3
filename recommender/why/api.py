from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from portal.api.endpoints import Endpoint
from portal.papers.api import PaperSerializer
from portal.papers.cards import build_cards
from portal.papers.finding import paper_named
from recommender.why.grounds import grounds_for


class GroundsSerializer(serializers.Serializer[Any]):
    own_papers = PaperSerializer(many=True)
    terms = serializers.ListField(child=serializers.CharField())


class WhyEndpoint(Endpoint):
    @extend_schema(responses=GroundsSerializer, tags=["recommendations"])
    def get(self, request: Request, paper: str) -> Response:
        """Get your own papers that lead to this one, and the terms that match"""
        grounds = grounds_for(self.reader, paper_named(self.reader, paper))
        shown = {"own_papers": build_cards(self.reader, grounds.own_papers), "terms": grounds.terms}
        return Response(GroundsSerializer(shown).data)


urlpatterns = [path("why/<path:paper>/", WhyEndpoint.as_view())]
