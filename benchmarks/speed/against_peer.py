"""The main site over HTTP, beside the peer, and its other figures."""

import json
import random
import re
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

import psutil

from benchmarks.site import Server, Site
from benchmarks.speed import inputs
from benchmarks.speed.browsing import Visitor, home_pages_per_second, search_address, time_pages
from benchmarks.speed.sites import build_main
from benchmarks.speed.timing import Times, milliseconds, print_table, time_each

READERS = 100
CONCURRENT = 50
# For the web processes to map the index and load the model.
WARM_UP_SECONDS = 12


def compare(site: Site) -> None:
    build_main(site)
    papers = inputs.real_papers()
    ids, texts = [p["id"] for p in random.sample(papers, READERS)], inputs.searches(papers, READERS)
    by_words = Site(site.folder, site.settings | {"PAPERKIN_EMBEDDING_MODEL": "none"})
    index = by_words.call("speed.probes.index_words")
    sessions = site.call("speed.staging.sign_in", READERS)
    with by_words.serving("--no-workers") as server:
        visitor = _warmed_up(server, sessions[0])
        keywords = time_each(visitor.fetch, map(search_address, texts))
    with site.serving() as server:
        _warmed_up(server, sessions[0]).leave()
        visitors = [Visitor(server.port, session) for session in sessions]
        pages = time_pages(visitors, ids, texts)
        throughput = home_pages_per_second(visitors[:CONCURRENT], seconds=15)
        memory = _megabytes(server)
        arrival = _seconds_until_recommended(site, visitors[0], papers)
    peer = json.loads(site.run("-m", "benchmarks.speed.peer"))

    def row(work: str, theirs: str, ours: Times) -> list[object]:
        return [work, f"{peer[theirs]:,.0f} ms", ours, f"{peer[theirs] / ours.median:.0f}×"]

    print_table(
        "Beside the peer",
        ["Work", "Peer", "Paperkin", "Faster by"],
        [
            row("Personal front page", "home", pages["home"]),
            row("Keyword search", "search", keywords),
            row("Search with meaning", "search", pages["search"]),
            row("Paper with similar papers", "paper", pages["paper"]),
            row("Newest papers", "newest", pages["newest"]),
            [
                "Building the word index",
                f"{peer['index'] / 1000:.0f} s, {peer['index_megabytes']:,.0f} MB",
                f"{index['index'] / 1000:.0f} s, {index['megabytes']:,.0f} MB",
                f"{peer['index'] / index['index']:.1f}×",
            ],
        ],
    )
    print_table(
        "Other figures",
        ["Work", "Paperkin"],
        [
            ["From a rating to new lists", pages["change"]],
            ["Tracking a view", site.call("speed.probes.tracking_cost")],
            [f"Home pages for {CONCURRENT} readers at once", f"{throughput:.0f} a second"],
            ["From importing 2,000 papers to seeing one recommended", f"{arrival:.1f} s"],
            ["Memory of all processes", f"{memory:,.0f} MB"],
            [
                "Embedding",
                f"{site.call('speed.probes.abstracts_per_second'):.0f} abstracts a second",
            ],
            [
                "Recall of the 100 nearest vectors",
                f"{site.call('speed.probes.neighbour_recall'):.3f}",
            ],
            ["`paperkin --help`", f"{milliseconds(lambda: site.paperkin('--help')):.0f} ms"],
            ["First start of the demo", f"{_demo_seconds():.1f} s"],
            ["`import_papers`, all of them into a new site", f"{_import_seconds():.0f} s"],
        ],
    )


def _warmed_up(server: Server, session: str) -> Visitor:
    visitor, until = Visitor(server.port, session), time.monotonic() + WARM_UP_SECONDS
    while time.monotonic() < until:
        for address in ("/", search_address("neural networks"), "/browse/all/"):
            visitor.fetch(address)
            visitor.leave()  # so that the next request may reach another process
    return visitor


def _megabytes(server: Server) -> float:
    """Pages that processes share are divided among them. Linux only."""
    parent = psutil.Process(server.pid)
    processes = [parent, *parent.children(recursive=True)]
    return sum(process.memory_full_info().pss for process in processes) / 2**20


def _seconds_until_recommended(site: Site, visitor: Visitor, papers: list[inputs.Record]) -> float:
    """The new papers share a mark in their ids, which is looked for in the day's wish-list."""
    mark, today = uuid4().hex, time.strftime("%Y-%m-%d")
    new = (
        paper | {"id": f"{mark}-{number}", "published": today}
        for number, paper in enumerate(random.sample(papers, 2000))
    )
    file = inputs.write_papers(site.folder / "new.jsonl", new)
    started = time.perf_counter()
    site.paperkin("import_papers", file)
    while not re.search(rf"/papers/{mark}.*?; like “", visitor.fetch("/?scope=day"), re.DOTALL):
        time.sleep(0.2)
    return time.perf_counter() - started


def _demo_seconds() -> float:
    with TemporaryDirectory() as folder:
        started = time.perf_counter()
        with Site(Path(folder), {}).serving("--demo"):
            return time.perf_counter() - started


def _import_seconds() -> float:
    with TemporaryDirectory() as folder:
        site = Site(Path(folder), {})
        site.paperkin("migrate")
        return milliseconds(lambda: site.paperkin("import_papers", *inputs.PARTS)) / 1000
