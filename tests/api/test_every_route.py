"""Rules that hold for every route in the schema, so that a new route is held to them too."""

import json
import re

import pytest
import schemathesis
from django.core.signals import request_finished, request_started
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections, transaction
from drf_spectacular.drainage import GENERATOR_STATS
from drf_spectacular.validation import validate_schema
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    response_schema_conformance,
    status_code_conformance,
)

from portal.api.api import openapi_document
from portal.api.tokens import issue_token
from tests.support import make_paper

HUGE = 10**30
AWKWARD_TEXT = ["%00", "%ED%A0%80", str(HUGE), f"2020-01-01_{HUGE}", "0001-01-01", "NEAR(%22"]
AWKWARD_VALUES = ["\0", "\ud800", HUGE, -HUGE, [HUGE], None, {}, "x" * 300]
AWKWARD_BODIES = ["[" * 100_000, "[" * 500 + "]" * 500, "null", "{", '{"a": NaN}', b"\xff"]


@pytest.fixture
def things(owner, paper, settings):
    """Something for each kind of address to name, so that requests get past the 404."""
    settings.API_READER_REQUESTS_PER_MINUTE = settings.API_STRANGER_REQUESTS_PER_MINUTE = 10**6
    keys = {
        "lists": owner.post("lists/", name="Club").json()["id"],
        "collections": owner.post("collections/", name="Thesis").json()["id"],
        "profile": owner.post("profile/mutes/", kind="keyword", value="soil").json()["id"],
    }
    fill(owner, paper, keys["lists"])
    names = {"paper": paper.public_id, "family": "kindred", "slug": "interesting"}
    return lambda route: {**names, "id": keys.get(route.split("/")[0])}


def fill(owner, paper, list_id):
    collection = owner.post("collections/", name=paper.public_id).json()["id"]
    owner.post("lists/", name=paper.public_id)
    owner.put(f"ratings/{paper.public_id}/", value="good")
    owner.post("views/", paper=paper.public_id)
    owner.put(f"library/{paper.public_id}/", collections=[collection])
    owner.put(f"lists/{list_id}/picks/{paper.public_id}/")
    make_paper("Graph networks, unread")


def operations():
    """Deletions come last, or they would remove what the others work on."""
    found = [
        (method, path.removeprefix("/api/v1/"), operation)
        for path, methods in openapi_document()["paths"].items()
        for method, operation in methods.items()
    ]
    return sorted(found, key=lambda each: each[0] == "delete")


def body_fields(operation):
    reference = re.search(r"schemas/(\w+)", json.dumps(operation.get("requestBody")))
    schemas = openapi_document()["components"]["schemas"]
    return schemas[reference[1]]["properties"] if reference else {}


def test_the_schema_is_public_valid_and_made_without_warnings(caller):
    openapi_document.cache_clear()
    validate_schema(caller().get("schema/").json())
    assert not GENERATOR_STATS


def test_a_stranger_gets_401_as_json(caller, things):
    for method, route, _ in operations():
        response = caller().send(method, route.format(**things(route)))
        assert (response.status_code, list(response.json())) == (401, ["detail"]), route


def test_awkward_addresses_cause_no_server_error(owner, things):
    for method, route, operation in operations():
        for parameter in operation.get("parameters", []):
            for text in AWKWARD_TEXT:
                asked = {**things(route), parameter["name"]: text}
                address = f"{route.format(**asked)}?q=graph&category=cs&{parameter['name']}={text}"
                assert owner.client.generic(method, f"/api/v1/{address}").status_code < 500


def test_awkward_bodies_cause_no_server_error(owner, things):
    for method, route, operation in operations():
        address, fields = route.format(**things(route)), body_fields(operation)
        for body in AWKWARD_BODIES if fields else []:
            assert owner.send(method, address, body).status_code == 400, route
        sound = {"name": "A", "kind": "author", "value": "good", "paper": things(route)["paper"]}
        for field in fields:
            for value in AWKWARD_VALUES:
                assert owner.send(method, address, {**sound, field: value}).status_code < 500


@pytest.fixture
def lasting_connection():
    """As Django's own test client does, or each request would end the test's transaction."""
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    yield
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


def test_schemathesis_finds_no_fault(reader, things, lasting_connection):
    schema = schemathesis.openapi.from_dict(json.loads(json.dumps(openapi_document())))
    schema.app = get_wsgi_application()
    headers = {"Authorization": f"Bearer {issue_token(reader, 'fuzzing')}"}
    checks = [not_a_server_error, status_code_conformance, response_schema_conformance]

    @settings(max_examples=10, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(data=st.data())
    def fuzz(operation, route, data):
        case = data.draw(operation.as_strategy())
        if case.path_parameters and not data.draw(st.booleans()):
            case.path_parameters = {name: things(route)[name] for name in case.path_parameters}
        with transaction.atomic():
            case.call_and_validate(headers=headers, checks=checks)
            transaction.set_rollback(True)

    for method, route, _ in operations():
        fuzz(schema[f"/api/v1/{route}"][method], route)
