"""Every page, API route and admin list, aimed at one reader's things."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.http.response import HttpResponseBase
from django.test import Client
from django.urls import URLResolver, get_resolver
from django.utils.regex_helper import normalize

from portal.accounts.models import Reader
from portal.categories.models import Category
from portal.papers.models import Paper
from recommender.digest.feed import issue_feed
from tracking.reading.activity import unread_papers

# Asked for as well, because a query changes the work.
VARIANTS = (
    "/admin/portal/paper/?q=model",
    "/admin/portal/paper/?q=transfor",
    "/admin/portal/curatedlist/papers/?app_label=portal&model_name=pick&field_name=paper&term=mo",
    "/api/v1/papers/?category=math.AG",
    "/api/v1/papers/?category=cs",
    "/api/v1/papers/?author=Wei+Li",
    "/api/v1/search/?q=graph+neural",
    "/browse/all/?until=2020-01-01",
    "/for-you/wishlist/?page=3",
    "/library/?page=100",
    "/lists/%(list_id)s/?add=model",
    "/profile/history/?page=100",
    "/search/?q=model",
    "/search/?q=model&page=40",
    "/search/?q=model&category=math.AG",
    "/search/?q=learning+-model",
    "/search/?category=math.AG",
    "/search/?author=Wei+Li",
    "/welcome/own-papers/?name=Wei+Li",
)
WRITES: tuple[tuple[str, str, dict[str, object]], ...] = (
    ("POST", "/ratings/", {"paper": "%(number)s", "value": "good"}),
    ("POST", "/dismiss/%(number)s/", {}),
    ("POST", "/reading/%(number)s/opened/", {}),
    ("POST", "/reading/%(paper_id)s/time/", {"seconds": 5}),
    ("POST", "/library/papers/%(number)s/save/", {}),
    ("POST", "/library/papers/%(paper_id)s/", {"note": "Another note"}),
    ("POST", "/library/papers/%(paper_id)s/remove/", {}),
    ("POST", "/library/collections/%(collection_id)s/delete/", {}),
    ("POST", "/lists/%(list_id)s/follow/", {}),
    ("POST", "/lists/%(list_id)s/picks/%(pick_id)s/move/", {"position": 1000}),
    ("POST", "/lists/%(list_id)s/delete/", {}),
    ("POST", "/following/add/", {"kind": "phrase", "text": "neural network"}),
    ("POST", "/profile/mute/", {"kind": "keyword", "value": "benchmark"}),
    ("POST", "/profile/pin/", {"family": "kindred", "term": 3}),
    ("POST", "/profile/history/%(paper_id)s/remove/", {}),
    ("POST", "/profile/start-over/", {"library": "on"}),
    ("PUT", "/api/v1/ratings/%(paper)s/", {"value": "bad"}),
    ("PUT", "/api/v1/library/%(paper)s/", {"note": "Another note"}),
    ("PUT", "/api/v1/lists/%(list_id)s/picks/%(paper)s/", {"position": 500}),
    ("POST", "/api/v1/views/", {"paper": "%(paper)s"}),
)


class Request(NamedTuple):
    # The same on every site.
    label: str
    method: str
    address: str
    body: dict[str, str]

    def send(self, client: Client) -> HttpResponseBase:
        if self.method == "GET":
            return client.get(self.address)
        as_json = {"content_type": "application/json"} if "/api/" in self.address else {}
        response: HttpResponseBase = getattr(client, self.method.lower())(
            self.address, self.body, **as_json
        )
        return response


def routes(
    resolver: URLResolver | None = None, prefix: str = "/"
) -> Iterator[tuple[str, list[str]]]:
    """Each route as a %-format and the names of its parameters."""
    for each in (resolver or get_resolver()).url_patterns:
        pattern = prefix + each.pattern.regex.pattern.removeprefix("^")
        if isinstance(each, URLResolver):
            yield from routes(each, pattern)
        else:
            yield normalize(pattern)[0]


def requests_of(reader: Reader) -> Iterator[Request]:
    """A GET for every route, of which those that take none refuse it; then the writes."""
    usual = _usual_values(reader)
    reads = [*(route for route, _ in routes()), *VARIANTS]
    for method, route, body in [*(("GET", route, {}) for route in reads), *WRITES]:
        values = usual | _particular_values(route, reader)
        label = f"{method} {route % dict.fromkeys(values, '…')}".removeprefix("GET ")
        filled = {name: str(value) % values for name, value in body.items()}
        yield Request(label, method, route % values, filled)


def _usual_values(reader: Reader) -> dict[str, Any]:
    kept, curated = reader.library.earliest("pk").paper, reader.curated_lists.earliest("pk")
    return {
        **dict.fromkeys(["token", "uidb36", "key", "url", "content_type_id"], 0),
        **dict.fromkeys(["paper", "public_id"], kept.public_id),
        **dict.fromkeys(["pk", "list_id", "object_id"], curated.pk),
        "paper_id": kept.pk,
        "number": unread_papers(reader).earliest("pk").pk,
        "collection_id": reader.collections.earliest("pk").pk,
        "follow_id": reader.follows.earliest("pk").pk,
        "pick_id": curated.picks.earliest("pk").pk,
        "upload_id": reader.uploads.earliest("pk").pk,
        "reader_id": reader.pk,
        "app_label": "portal",
        "slug": "interesting",
        "code": "cs.LG",
        "family": "kindred",
        "kind": "url",
    }


def _particular_values(route: str, reader: Reader) -> dict[str, Any]:
    """Where routes give one name to different things."""
    if route.startswith("/feed/"):
        return {"token": issue_feed(reader).rpartition("/")[2].removesuffix(".atom")}
    if route.startswith("/api/v1/collections/"):
        return {"pk": reader.collections.earliest("pk").pk}
    if route.startswith("/browse/fields/"):
        return {"code": "cs"}
    category = Category.objects.get(code="cs.LG")
    rows = {
        "paper": Paper.objects.earliest("pk").pk,
        "reader": reader.pk,
        "category": category.pk,
        "field": category.field_id,
    }
    model = route.removeprefix("/admin/portal/").partition("/")[0]
    return {"object_id": rows[model]} if model in rows else {}
