"""Every address and command, on a small and a large site and on both databases."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from uuid import uuid4

from benchmarks.site import Site
from benchmarks.speed import inputs
from benchmarks.speed.sites import copy_to_postgresql, once
from benchmarks.speed.timing import milliseconds, print_table, say

SLOWEST_SHOWN = 15
KINDS = ("Pages", "API routes", "Admin pages", "Writes")
NEW_PAPERS = 2000


def go_wide(small: Site, large: Site, databases: list[str]) -> None:
    sites = {"Small": small, "Large": large}
    for site in sites.values():
        once(site, "heavy-reader", partial(site.call, "speed.crawling.add_heavy_reader"))
    for (name, site), database in zip(list(sites.items()), databases, strict=False):
        sites[f"{name}, PostgreSQL"] = copy_to_postgresql(site, database)
    times = [site.call("speed.crawling.time_addresses") for site in sites.values()]
    print_table("Every address: median and slowest (ms)", ["Kind", *sites], _summaries(times))
    print_table("The slowest (ms)", ["Address", *sites], _slowest(times))
    columns = [dict(_time_commands(site)) for site in sites.values()]
    rows = ([f"`{name}`", *(f"{each[name]:.1f}" for each in columns)] for name in columns[0])
    print_table("Commands (s)", ["Command", *sites], rows)


def _kind(label: str) -> str:
    if not label.startswith("/"):
        return "Writes"
    return {"api": "API routes", "admin": "Admin pages"}.get(label.split("/")[1], "Pages")


def _summaries(times: list[Mapping[str, float]]) -> Iterator[list[str]]:
    for kind in KINDS:
        columns = [
            [spent for label, spent in site.items() if _kind(label) == kind] for site in times
        ]
        cells = (f"{median(column):,.0f}; {max(column):,.0f}" for column in columns)
        yield [f"{kind} ({len(columns[0])})", *cells]


def _slowest(times: list[Mapping[str, float]]) -> Iterator[list[str]]:
    shared = set(times[0]).intersection(*times)
    for label in sorted(shared, key=lambda each: -max(s[each] for s in times))[:SLOWEST_SHOWN]:
        yield [f"`{label}`", *(f"{site[label]:,.0f}" for site in times)]


def _time_commands(site: Site) -> Iterator[tuple[str, float]]:
    """The last puts the site back as it was."""
    with TemporaryDirectory() as scratch:
        backup, (papers, visits) = Path(scratch) / "backup", _new_input(Path(scratch))
        commands: dict[str, list[str | Path]] = {
            "backup": [backup],
            "login_link": ["heavy"],
            "recommend --reader": ["heavy"],
            "recommend --all": [],
            "export_papers": [],
            "evaluate": [],
            "import_papers": [papers],
            "import_activity": [visits],
            "rebuild": [],
            "restore": ["--overwrite", backup],
        }
        for name, arguments in commands.items():
            say(f"{site.folder.name}: {name}")
            yield name, milliseconds(partial(site.paperkin, *name.split(), *arguments)) / 1000


def _new_input(folder: Path) -> tuple[Path, Path]:
    """A day's papers, and a year of visits to them by ten readers."""
    mark = uuid4().hex
    real = inputs.real_papers(inputs.PARTS[-1:])[:NEW_PAPERS]
    new = [paper | {"id": f"{mark}-{number}"} for number, paper in enumerate(real)]
    return (
        inputs.write_papers(folder / "papers.jsonl", new),
        inputs.write_visits(folder / "visits.csv", new, range(10), 100),
    )
