from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from portal.api.endpoints import Endpoint
from portal.api.paging import PageQuery, Window, page_of
from portal.papers.api import FiltersQuery, PaperSerializer, show_papers
from portal.papers.finding import in_order, paper_named
from portal.search.queries import MAX_QUERY_LENGTH
from portal.search.searching import Filters, search_papers
from portal.search.similar import similar_papers

MOST_RESULTS = 1000
MOST_SIMILAR = 100


class SearchQuery(FiltersQuery):
    q = serializers.CharField(
        max_length=MAX_QUERY_LENGTH, help_text='Words, "a phrase", -unwanted, or an id or DOI.'
    )


class SearchEndpoint(Endpoint):
    @extend_schema(parameters=[SearchQuery, PageQuery], responses=page_of(PaperSerializer))
    def get(self, request: Request) -> Response:
        """Search by words and meaning, best first"""
        asked, window = self.query(SearchQuery), Window[int](request, longest=MOST_RESULTS)
        text = asked.pop("q")
        found = search_papers(self.reader, text, Filters(**asked), window.reach)
        return window.respond(show_papers(self.reader, in_order(window.cut(found))))


class SimilarEndpoint(Endpoint):
    @extend_schema(parameters=[PageQuery], responses=page_of(PaperSerializer), tags=["search"])
    def get(self, request: Request, paper: str) -> Response:
        """List the papers most like one"""
        window = Window[int](request, longest=MOST_SIMILAR)
        found = similar_papers(self.reader, paper_named(self.reader, paper), window.reach)
        return window.respond(show_papers(self.reader, in_order(window.cut(found))))


urlpatterns = [
    path("search/", SearchEndpoint.as_view()),
    path("similar/<path:paper>/", SimilarEndpoint.as_view()),
]
