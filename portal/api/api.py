"""The API's own addresses. The last matches anything, so these are included after all others."""

from functools import cache
from typing import Any

from django.conf import settings
from django.urls import path, re_path, reverse
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from portal.api.endpoints import Endpoint


class IndexSerializer(serializers.Serializer[Any]):
    reader = serializers.CharField(help_text="Whom the token acts for.")
    schema = serializers.URLField()
    reference = serializers.URLField()


class IndexEndpoint(Endpoint):
    @extend_schema(responses=IndexSerializer, tags=["about"])
    def get(self, request: Request) -> Response:
        """Check a token"""
        index = {
            "reader": self.reader.username,
            "schema": settings.SITE_URL + reverse("api-schema"),
            "reference": settings.SITE_URL + reverse("api-reference"),
        }
        return Response(index)


@extend_schema(exclude=True)
class SchemaEndpoint(Endpoint):
    """Open to all, for programs that generate clients: it is the same on every site."""

    permission_classes = [AllowAny]

    def get(self, request: Request) -> Response:
        return Response(openapi_document())


class UnknownEndpoint(Endpoint):
    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        # Django's redirect would turn a write into a read that seems to succeed.
        raise NotFound(None if request.path.endswith("/") else "Addresses end with a slash.")


@cache
def openapi_document() -> Any:
    return SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]


urlpatterns = [
    path("", IndexEndpoint.as_view(), name="api"),
    path("schema/", SchemaEndpoint.as_view(), name="api-schema"),
    re_path("", UnknownEndpoint.as_view()),
]
