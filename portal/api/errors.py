"""Every error is JSON with a `detail`; bad input adds the `fields` at fault."""

from typing import Any

from django.core import exceptions as django_errors
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views import defaults
from rest_framework import exceptions, serializers, views
from rest_framework.response import Response


class LengthRequired(exceptions.APIException):
    status_code = 411
    default_detail = "Send the body with a Content-Length, not in chunks."


class BodyTooLarge(exceptions.APIException):
    status_code = 413


class ErrorSerializer(serializers.Serializer[Any]):
    detail = serializers.CharField()

    def get_fields(self) -> dict[str, Any]:
        # A serializer's own `fields` attribute is in the way of declaring this.
        faults = serializers.DictField(required=False, help_text="What is wrong with each field.")
        return {**super().get_fields(), "fields": faults}


def error_response(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, Http404):
        error = exceptions.NotFound()
    elif isinstance(error, django_errors.TooManyFieldsSent):
        error = exceptions.ParseError("There are too many parameters.")
    elif isinstance(error, django_errors.ValidationError):
        error = exceptions.ValidationError(serializers.as_serializer_error(error))
    if isinstance(error, exceptions.ValidationError):
        faults = serializers.as_serializer_error(error)
        return Response({"detail": "The input is not valid.", "fields": faults}, status=400)
    return views.exception_handler(error, context)


def server_error(request: HttpRequest) -> HttpResponse:
    """The whole site's answer to a fault, so that a program gets JSON even then."""
    if request.path.startswith("/api/v1/"):
        return JsonResponse({"detail": "The server failed. Its log has the cause."}, status=500)
    return defaults.server_error(request)
