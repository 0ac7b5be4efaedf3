"""Print the tables of docs/speed.md."""

from argparse import ArgumentParser
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.site import Site
from benchmarks.speed import inputs
from benchmarks.speed.against_peer import compare
from benchmarks.speed.sites import build_generated, build_main
from benchmarks.speed.timing import milliseconds, print_table

PARTS = ("peer", "growth", "wide")
# Papers, readers and curated lists.
SIZES = (
    (10_000, 100, 10),
    (100_000, 100, 10),
    (1_000_000, 100, 10),
    (10_000, 10_000, 10),
    (10_000, 100, 1000),
)
SLOWEST_SHOWN = 15


def generated(folder: Path, size: tuple[int, int, int], database: str = "") -> Site:
    name = "-".join(map(str, size)) + ("-postgresql" if database else "")
    site = Site(folder / name, {"DATABASE_URL": database})
    build_generated(site, papers=size[0], readers=size[1], lists=size[2])
    return site


def growth(folder: Path) -> Iterator[list[str]]:
    texts = inputs.searches(inputs.real_papers(inputs.PARTS[:1]), 40)
    for size in SIZES:
        figures = generated(folder, size).call("speed.probes.core_work", texts)
        times = (f"{figures[name]:.1f}" for name in ("home", "search", "paper", "refresh"))
        yield [*(f"{count:,}" for count in size), f"{figures['queries']:.0f}", *times]


def wide(folder: Path, databases: list[str]) -> None:
    build_main(large := Site(folder / "main", {}))
    sites = {"Small": generated(folder, SIZES[0]), "Large": large}
    for name, size, database in zip(sites.copy(), SIZES, databases, strict=False):
        sites[f"{name}, PostgreSQL"] = generated(folder, size, database)
    pages = [site.call("speed.wide.time_addresses") for site in sites.values()]
    worst = {address: max(times.get(address, 0) for times in pages) for address in pages[0]}
    print_table(
        f"The slowest of {len(worst)} pages and routes (ms)",
        ["Address", *sites],
        (
            [f"`{address}`", *(f"{times.get(address, 0):.0f}" for times in pages)]
            for address in sorted(worst, key=lambda address: -worst[address])[:SLOWEST_SHOWN]
        ),
    )
    print_table("Commands (s)", ["Command", *sites], _commands(folder, list(sites.values())))


def _commands(folder: Path, sites: list[Site]) -> Iterator[list[str]]:
    for command in (
        ["recommend", "--reader", "heavy"],
        ["login_link", "heavy"],
        ["export_papers", "--format", "jsonl"],
        ["backup", str(backup := folder / "backup")],
    ):
        seconds = []
        for site in sites:
            seconds.append(f"{milliseconds(partial(site.paperkin, *command)) / 1000:.1f}")
            backup.unlink(missing_ok=True)
        yield [f"`{command[0]}`", *seconds]


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="default: all")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep and reuse the sites here")
    parser.add_argument(
        "--postgresql", nargs=2, default=[], metavar="URL", help="two empty databases to fill"
    )
    options = parser.parse_args()
    parts = options.only or PARTS
    with TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).resolve()
        if "peer" in parts:
            compare(Site(folder / "main", {}))
        if "growth" in parts:
            header = ["Papers", "Readers", "Lists", "Queries", "Home", "Search", "Paper", "Refresh"]
            print_table("Growth (ms)", header, growth(folder))
        if "wide" in parts:
            wide(folder, options.postgresql)


if __name__ == "__main__":
    main()
