"""Building the sites that are timed. Each step is done once in a kept folder."""

from collections.abc import Callable
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from benchmarks.site import Site
from benchmarks.speed import inputs
from benchmarks.speed.timing import say


class Size(NamedTuple):
    papers: int
    readers: int
    lists: int


def once(site: Site, step: str, work: Callable[[], object]) -> None:
    if not (mark := site.folder / f"{step}.done").exists():
        say(f"{site.folder.name}: {step}")
        site.folder.mkdir(parents=True, exist_ok=True)
        work()
        mark.touch()


def build_main(site: Site) -> None:
    """All the real papers with the model's vectors, and 1,000 readers with a year of visits."""

    def add_readers() -> None:
        visits = site.folder / "visits.csv"
        inputs.write_visits(visits, inputs.real_papers(), range(1000), 100)
        site.paperkin("import_activity", visits)

    once(site, "papers", lambda: site.paperkin("import_papers", *inputs.PARTS))
    once(site, "activity", add_readers)
    once(site, "rebuild", lambda: site.paperkin("rebuild"))


def build_generated(folder: Path, size: Size) -> Site:
    """Generated papers and vectors. Its readers read among the first 10,000."""
    site, (papers, readers, lists) = Site(folder / "-".join(map(str, size)), {}), size

    def build() -> None:
        real, file = inputs.real_papers(inputs.PARTS[:2]), site.folder / "input"
        first = list(inputs.generated_papers(real, range(10_000)))
        others = inputs.generated_papers(real, range(10_000, papers))
        site.paperkin("import_papers", inputs.write_papers(file, chain(first, others)))
        site.paperkin("import_activity", inputs.write_visits(file, first, range(readers), 10))
        file.unlink()
        site.call("speed.staging.generate_vectors")
        site.call("speed.staging.add_lists", lists)

    once(site, "generation", build)
    return site


def copy_to_postgresql(source: Site, database: str) -> Site:
    name = f"{source.folder.name}-postgresql"
    site = Site(source.folder.with_name(name), {"DATABASE_URL": database})

    def copy() -> None:
        source.paperkin("backup", file := site.folder / "backup")
        site.paperkin("restore", file)
        file.unlink()

    once(site, "copy", copy)
    return site
