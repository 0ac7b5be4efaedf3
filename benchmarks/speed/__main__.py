"""Print the tables of docs/speed.md."""

from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.site import Site
from benchmarks.speed import inputs
from benchmarks.speed.against_peer import compare
from benchmarks.speed.sites import build_generated, build_main
from benchmarks.speed.timing import print_table
from benchmarks.speed.wide import go_wide

PARTS = ("peer", "growth", "wide")
# Papers, readers and curated lists.
SIZES = (
    (10_000, 100, 10),
    (100_000, 100, 10),
    (1_000_000, 100, 10),
    (10_000, 10_000, 10),
    (10_000, 100, 1000),
)
GROWTH_COLUMNS = (
    "Papers",
    "Readers",
    "Lists",
    "Queries",
    "Home",
    "Search",
    "Paper",
    "Refresh",
    "Recall",
)


def generated(folder: Path, size: tuple[int, int, int]) -> Site:
    site = Site(folder / "-".join(map(str, size)), {})
    build_generated(site, papers=size[0], readers=size[1], lists=size[2])
    return site


def growth(folder: Path) -> Iterator[list[str]]:
    texts = inputs.searches(inputs.real_papers(inputs.PARTS[:1]), 40)
    for size in SIZES:
        site = generated(folder, size)
        figures = site.call("speed.probes.core_work", texts)
        recall = site.call("speed.probes.neighbour_recall")
        times = (f"{figures[name]:.1f}" for name in ("home", "search", "paper", "refresh"))
        yield [
            *(f"{count:,}" for count in size),
            f"{figures['queries']:.0f}",
            *times,
            f"{recall:.3f}",
        ]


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
            print_table("Growth (ms)", GROWTH_COLUMNS, growth(folder))
        if "wide" in parts:
            build_main(large := Site(folder / "main", {}))
            go_wide(generated(folder, SIZES[0]), large, options.postgresql)


if __name__ == "__main__":
    main()
