"""Every page, API route and admin list, for an administrator with 5,000 papers."""

import re
from collections.abc import Iterator
from functools import partial
from statistics import median

from django.test import Client
from django.urls import URLPattern, URLResolver, get_resolver

from benchmarks.speed.staging import add_lists, heavy_reader, settle, signed_in
from benchmarks.speed.timing import milliseconds
from portal.lists.models import CuratedList
from portal.papers.models import Paper
from portal.search.readiness import catch_up
from recommender.lists.refreshing import refresh_reader

PLAIN_ADDRESS = re.compile(r"[\w/-]*")


def time_addresses() -> dict[str, float]:
    reader = heavy_reader()
    client = signed_in(reader)
    add_lists(10)
    settle([reader.pk])
    catch_up()
    times = {"a refresh of their lists": milliseconds(lambda: refresh_reader(reader.pk))}
    for address in [*_plain_addresses(get_resolver()), *_examples()]:
        if _fetch(client, address) == 200:
            times[address] = median(
                milliseconds(partial(_fetch, client, address)) for _ in range(3)
            )
    return times


def _fetch(client: Client, address: str) -> int:
    """A download counts until it starts."""
    response = client.get(address)
    response.close()
    return response.status_code


def _plain_addresses(patterns: URLResolver, prefix: str = "/") -> Iterator[str]:
    for each in patterns.url_patterns:
        address = f"{prefix}{each.pattern}"
        if not PLAIN_ADDRESS.fullmatch(address):
            continue
        yield from [address] if isinstance(each, URLPattern) else _plain_addresses(each, address)


def _examples() -> list[str]:
    paper, curated = Paper.objects.earliest("pk"), CuratedList.objects.earliest("pk")
    return [
        paper.get_absolute_url(),
        curated.get_absolute_url(),
        f"/why/{Paper.objects.order_by('pk')[6000].pk}/",
        f"/admin/portal/paper/{paper.pk}/change/",
        f"/admin/portal/curatedlist/{curated.pk}/change/",
        "/admin/portal/paper/?q=model",
        "/for-you/wishlist/?page=3",
        "/library/?page=100",
        "/browse/fields/cs/",
        "/browse/categories/math.AG/",
        "/search/?q=model",
        "/search/?q=model&category=math.AG",
        "/search/?author=Wei+Li",
        "/api/v1/search/?q=graph+neural",
        "/api/v1/papers/?category=math.AG",
        f"/api/v1/papers/{paper.public_id}/",
    ]
