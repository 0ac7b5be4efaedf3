"""Readers who use a served site over HTTP."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPConnection
from urllib.parse import quote, urlencode

from benchmarks.speed.timing import Times, milliseconds

CSRF_SECRET = "benchmark".ljust(32, "0")
CARD = re.compile(r'data-paper="(\d+)"')


class Visitor:
    def __init__(self, port: int, session: str) -> None:
        self._connection = HTTPConnection("127.0.0.1", port, timeout=60)
        self._cookies = f"sessionid={session}; csrftoken={CSRF_SECRET}"

    def fetch(self, address: str, form: dict[str, str] | None = None, *, htmx: bool = False) -> str:
        headers = {"Cookie": self._cookies} | ({"HX-Request": "true"} if htmx else {})
        if form:
            headers |= {
                "X-CSRFToken": CSRF_SECRET,
                "Content-Type": "application/x-www-form-urlencoded",
            }
        self._connection.request(
            "POST" if form else "GET", address, urlencode(form) if form else None, headers
        )
        response = self._connection.getresponse()
        body = response.read().decode()
        if response.status not in (200, 204):
            raise OSError(f"{address} answered {response.status}")
        return body

    def time(self, address: str) -> float:
        return milliseconds(lambda: self.fetch(address))

    def wait_for_lists(self) -> str:
        """Polls as the page does, only more often."""
        while not (sections := self.fetch("/", htmx=True)):
            time.sleep(0.02)
        return sections

    def rate_and_wait(self, paper: str) -> None:
        self.fetch("/ratings/", {"paper": paper, "value": "good"}, htmx=True)
        self.wait_for_lists()

    def leave(self) -> None:
        self._connection.close()


def time_pages(
    visitors: list[Visitor], paper_ids: list[str], searches: list[str]
) -> dict[str, Times]:
    """Each reader opens a paper, goes home while the worker is busy with that, then rates."""
    times: dict[str, list[float]] = {n: [] for n in ("paper", "home", "change", "search", "newest")}
    for visitor, paper_id, text in zip(visitors, paper_ids, searches, strict=False):
        times["paper"].append(visitor.time(f"/papers/{quote(paper_id)}/"))
        times["home"].append(visitor.time("/"))
        first = CARD.findall(visitor.wait_for_lists())[0]
        times["change"].append(milliseconds(partial(visitor.rate_and_wait, first)))
        times["search"].append(visitor.time(search_address(text)))
        times["newest"].append(visitor.time("/browse/all/"))
        visitor.leave()
    return {name: Times.of(each) for name, each in times.items()}


def search_address(text: str) -> str:
    return f"/search/?{urlencode({'q': text})}"


def home_pages_per_second(visitors: list[Visitor], seconds: float) -> float:
    """All at once. Any error ends the benchmark."""
    started = time.perf_counter()

    def reload(visitor: Visitor) -> int:
        pages = 0
        while time.perf_counter() < started + seconds:
            visitor.fetch("/")
            pages += 1
        visitor.leave()
        return pages

    with ThreadPoolExecutor(len(visitors)) as pool:
        return sum(pool.map(reload, visitors)) / (time.perf_counter() - started)
