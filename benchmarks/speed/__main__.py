"""Print the tables of docs/speed.md."""

from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.site import Site
from benchmarks.speed.against_peer import compare
from benchmarks.speed.growth import SIZES, time_growth
from benchmarks.speed.sites import build_generated, build_main
from benchmarks.speed.wide import go_wide

PARTS = ("peer", "growth", "wide")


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
            time_growth(folder)
        if "wide" in parts:
            build_main(large := Site(folder / "main", {}))
            go_wide(build_generated(folder, SIZES[0]), large, options.postgresql)


if __name__ == "__main__":
    main()
