"""What every endpoint shares. Each subject's own are in its `api.py`."""

from collections.abc import Callable
from typing import Any, cast

from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import APIException
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.views import APIView

from portal.accounts.models import Reader
from portal.api.errors import error_response
from portal.api.parsing import CheckedJSONParser, check_request
from portal.api.throttling import count_request
from portal.api.tokens import BearerAuthentication


class Endpoint(APIView):
    authentication_classes = [BearerAuthentication, SessionAuthentication]
    permission_classes = [IsAuthenticated]
    parser_classes = [CheckedJSONParser]
    # OPTIONS would say less than the schema does.
    http_method_names = ["get", "head", "post", "put", "patch", "delete"]

    @property
    def reader(self) -> Reader:
        return cast(Reader, self.request.user)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        try:
            super().initial(request, *args, **kwargs)
        except APIException:
            # The framework's own throttles never see a request that it turns away.
            count_request(request)
            raise
        count_request(request)
        check_request(request)

    def get_exception_handler(self) -> Callable[[Exception, dict[str, Any]], Response | None]:
        return error_response

    def query(self, shape: type[Serializer[Any]]) -> dict[str, Any]:
        return self._validated(shape(data=self.request.query_params))

    def body(self, shape: type[Serializer[Any]]) -> dict[str, Any]:
        is_partial = self.request.method == "PATCH"
        return self._validated(shape(data=self.request.data, partial=is_partial))

    def _validated(self, given: Serializer[Any]) -> dict[str, Any]:
        given.context["reader"] = self.reader
        given.is_valid(raise_exception=True)
        return dict(given.validated_data)
