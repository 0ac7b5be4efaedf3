"""How endpoints are described in the OpenAPI document."""

import re
from typing import Any

from drf_spectacular.authentication import TokenScheme
from drf_spectacular.openapi import AutoSchema

from portal.api.errors import ErrorSerializer


class BearerScheme(TokenScheme):  # type: ignore[no-untyped-call]
    target_class = "portal.api.tokens.BearerAuthentication"
    name = "token"
    priority = 1


class EndpointSchema(AutoSchema):
    def get_operation_id(self) -> str:
        """Such as `put_rating`, for `RatingEndpoint.put`."""
        words = re.findall("[A-Z][a-z]*", type(self.view).__name__.removesuffix("Endpoint"))
        return "_".join([self.method, *words]).lower()

    def get_summary(self) -> str:
        return super().get_description().partition("\n\n")[0]

    def get_description(self) -> str:  # type: ignore[override]
        return super().get_description().partition("\n\n")[2]

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation:
            error = self.resolve_serializer(ErrorSerializer, "response").ref
            operation["responses"]["4XX"] = {
                "description": "The request was refused.",
                "content": {"application/json": {"schema": error}},
            }
        return operation
