"""Papers in the API, and how other endpoints name and show one."""

from collections.abc import Iterable
from typing import Any

from django.http import Http404
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from portal.accounts.models import Reader
from portal.api.endpoints import Endpoint
from portal.api.paging import LimitQuery, next_url, page_of
from portal.papers.cards import build_cards
from portal.papers.finding import in_order, paper_named
from portal.papers.models import Paper
from portal.papers.timeline import Place
from portal.ratings.models import Rating
from portal.search.filters import Filters


class CategorySerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    name = serializers.CharField()


class LinkSerializer(serializers.Serializer[Any]):
    kind = serializers.CharField()
    url = serializers.CharField(source="target")


class PaperSerializer(serializers.Serializer[Any]):
    """A paper as the reader sees it."""

    id = serializers.CharField(source="paper.public_id")
    title = serializers.CharField(source="paper.title")
    abstract = serializers.CharField(source="paper.abstract")
    abstract_is_model_written = serializers.BooleanField(source="paper.abstract_is_model_written")
    authors = serializers.ListField(source="paper.authors", child=serializers.CharField())
    published = serializers.CharField(
        source="paper.published", help_text="YYYY, YYYY-MM, YYYY-MM-DD or empty."
    )
    venue = serializers.CharField(source="paper.venue")
    keywords = serializers.ListField(source="paper.keywords", child=serializers.CharField())
    doi = serializers.CharField(source="paper.doi")
    arxiv_id = serializers.CharField(source="paper.arxiv_id")
    pubmed_id = serializers.CharField(source="paper.pubmed_id")
    is_retracted = serializers.BooleanField(source="paper.is_retracted")
    categories = CategorySerializer(many=True, help_text="The primary one first.")
    inferred_categories = CategorySerializer(source="inferred", many=True)
    links = LinkSerializer(many=True)
    rating = serializers.ChoiceField(Rating.Value.choices, allow_null=True, help_text="Your own.")


class PaperField(serializers.CharField):
    """Takes a paper's id, DOI or arXiv id, and gives the paper."""

    def run_validation(self, data: Any = serializers.empty) -> Paper:
        try:
            return paper_named(self.context["reader"], super().run_validation(data))
        except Http404:
            raise serializers.ValidationError("There is no such paper.") from None


def show_papers(reader: Reader, papers: Iterable[Paper]) -> Any:
    return PaperSerializer(build_cards(reader, papers), many=True).data


def show_rows(reader: Reader, rows: list[Any], shape: type[serializers.Serializer[Any]]) -> Any:
    """Rows that each have a paper. Their shape finds it, as the reader sees it, under `card`."""
    papers = (row.paper for row in rows)
    cards = {card.paper.pk: card for card in build_cards(reader, papers)}
    for row in rows:
        row.card = cards[row.paper_id]
    return shape(rows, many=True).data


class FiltersQuery(serializers.Serializer[Any]):
    category = serializers.CharField(
        required=False, help_text="The code of a category or a field, such as `cs.LG` or `cs`."
    )
    author = serializers.CharField(required=False, max_length=200)
    since = serializers.DateField(required=False, help_text="Published on this day or later.")
    until = serializers.DateField(required=False, help_text="Published on this day or earlier.")


class CatalogueQuery(LimitQuery, FiltersQuery):
    cursor = serializers.CharField(required=False, help_text="Comes with `next`.")

    def validate_cursor(self, text: str) -> Place:
        try:
            return Place.parse(text)
        except ValueError:
            raise serializers.ValidationError("This cursor is damaged.") from None


class PapersEndpoint(Endpoint):
    @extend_schema(parameters=[CatalogueQuery], responses=page_of(PaperSerializer))
    def get(self, request: Request) -> Response:
        """List the catalogue, newest first"""
        asked = self.query(CatalogueQuery)
        limit, start = asked.pop("limit"), asked.pop("cursor", None)
        timeline = Filters(**asked).timeline(Paper.objects.visible_to(self.reader))
        places = timeline.places_after(start, limit + 1)
        end = places[limit - 1] if len(places) > limit else None
        results = show_papers(self.reader, in_order([place.paper_id for place in places[:limit]]))
        return Response({"next": next_url(request, "cursor", end), "results": results})


class PaperEndpoint(Endpoint):
    @extend_schema(responses=PaperSerializer)
    def get(self, request: Request, paper: str) -> Response:
        """Get a paper by its id, DOI or arXiv id

        This does not count as reading it.
        """
        return Response(show_papers(self.reader, [paper_named(self.reader, paper)])[0])


urlpatterns = [
    path("papers/", PapersEndpoint.as_view()),
    path("papers/<path:paper>/", PaperEndpoint.as_view()),
]
