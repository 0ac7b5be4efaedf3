import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from portal.api.models import RequestCount
from portal.api.tokens import issue_token


def writes_during(action):
    with CaptureQueriesContext(connection) as queries:
        action()
    return [query for query in queries if not query["sql"].startswith("SELECT")]


def test_a_readers_tokens_share_one_limit(settings, reader, owner, outsider, caller):
    settings.API_READER_REQUESTS_PER_MINUTE = 3
    assert [owner.get("").status_code for _ in range(4)] == [200, 200, 200, 429]
    assert caller(issue_token(reader, "second")).get("")["Retry-After"] == "45"
    assert outsider.get("").status_code == 200


def test_a_later_minute_starts_afresh(settings, owner, clock):
    settings.API_READER_REQUESTS_PER_MINUTE = 1
    owner.get("")
    clock["seconds"] += 120
    assert owner.get("").status_code == 200
    assert RequestCount.objects.count() == 1


def test_bad_tokens_are_limited_without_locking_out_good_ones(settings, owner, caller):
    settings.API_STRANGER_REQUESTS_PER_MINUTE = 2
    assert [caller(f"wrong{n}").get("").status_code for n in range(3)] == [401, 401, 429]
    assert owner.get("").status_code == 200


def test_a_request_costs_one_write_and_a_refused_one_none(settings, owner):
    settings.API_READER_REQUESTS_PER_MINUTE = 2
    owner.get("")
    assert [len(writes_during(lambda: owner.get(""))) for _ in range(2)] == [1, 0]


def test_a_large_body_is_refused(owner):
    assert owner.post("lists/", name="x" * 1_000_000).status_code == 413


def test_a_chunked_body_is_not_taken_for_an_empty_one(owner):
    response = owner.client.patch("/api/v1/profile/", headers={"Transfer-Encoding": "chunked"})
    assert response.status_code == 411


def test_a_missing_slash_is_explained(owner):
    assert owner.post("lists", name="A").json() == {"detail": "Addresses end with a slash."}


@pytest.mark.parametrize(
    "query", ["limit=0", "limit=101", "offset=-1", pytest.param("a=1&" * 6000, id="many")]
)
def test_bad_paging_is_refused(owner, query):
    assert owner.get(f"ratings/?{query}").status_code == 400


def test_a_fault_in_the_server_is_json_too(reader_client, monkeypatch):
    monkeypatch.setattr("portal.papers.api.show_papers", lambda *_: 1 / 0)
    reader_client.raise_request_exception = False
    response = reader_client.get("/api/v1/papers/")
    assert (response.status_code, list(response.json())) == (500, ["detail"])
