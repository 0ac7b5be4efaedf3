import pytest
from django.test import Client

from portal.accounts.models import Reader
from portal.api.tokens import issue_token
from tests.support import make_paper


class Caller:
    """Calls the API as a script would: JSON, a token, and no CSRF exemption."""

    def __init__(self, secret=None):
        headers = {"Authorization": f"Bearer {secret}"} if secret else {}
        self.client = Client(enforce_csrf_checks=True, headers=headers)

    def send(self, method, path, body=""):
        request = getattr(self.client, method)
        return request(f"/api/v1/{path}", body, content_type="application/json")

    def get(self, path, **query):
        return self.client.get(f"/api/v1/{path}", query)

    def post(self, path, **body):
        return self.send("post", path, body)

    def put(self, path, **body):
        return self.send("put", path, body)

    def patch(self, path, **body):
        return self.send("patch", path, body)

    def delete(self, path):
        return self.send("delete", path)

    def results(self, path, **query):
        """The rows of every page."""
        page = self.get(path, **query).json()
        rows = page["results"]
        while page["next"]:
            page = self.client.get(page["next"]).json()
            rows += page["results"]
        return rows

    def paper_ids(self, path, **query):
        return [row.get("paper", row)["id"] for row in self.results(path, **query)]


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Holds the rate limits' minute still."""
    now = {"seconds": 6015}
    monkeypatch.setattr("portal.api.throttling.time", lambda: now["seconds"])
    return now


@pytest.fixture
def caller(db):
    return Caller


@pytest.fixture
def owner(reader):
    return Caller(issue_token(reader, "tests"))


@pytest.fixture
def outsider(db):
    """Another reader, and an administrator at that."""
    return Caller(issue_token(Reader.objects.create_superuser("admin"), "tests"))


@pytest.fixture
def paper(db):
    return make_paper("Graph networks", public_id="hep-th/9901001", published="2020-05-01")
