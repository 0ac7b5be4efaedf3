"""Building the sites that are timed. Each step is done once in a kept folder."""

from collections.abc import Callable
from itertools import chain

from benchmarks.site import Site
from benchmarks.speed import inputs
from benchmarks.speed.timing import milliseconds, say


def once(site: Site, step: str, work: Callable[[], object]) -> float:
    """The seconds that the step took, now or when it was first done."""
    record = site.folder / f"{step}.seconds"
    if not record.exists():
        say(f"{site.folder.name}: {step}")
        site.folder.mkdir(parents=True, exist_ok=True)
        record.write_text(str(milliseconds(work) / 1000))
    return float(record.read_text())


def build_main(site: Site) -> dict[str, float]:
    """All the real papers with the model's vectors, and 1,000 readers with a year of visits."""
    visits = site.folder / "visits.csv"
    once(
        site, "visits", lambda: inputs.write_visits(visits, inputs.real_papers(), range(1000), 100)
    )
    return {
        "import_papers": once(
            site, "papers", lambda: site.paperkin("import_papers", *inputs.PARTS)
        ),
        "import_activity": once(site, "activity", lambda: site.paperkin("import_activity", visits)),
        "rebuild": once(site, "rebuild", lambda: site.paperkin("rebuild")),
    }


def build_generated(site: Site, *, papers: int, readers: int, lists: int) -> None:
    """Generated papers and vectors. Its readers read among the first 10,000."""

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


def copy_to_postgresql(source: Site, database: str) -> Site:
    name = f"{source.folder.name}-postgresql"
    site = Site(source.folder.with_name(name), {"DATABASE_URL": database})

    def copy() -> None:
        source.paperkin("backup", file := site.folder / "backup")
        site.paperkin("restore", file)
        file.unlink()

    once(site, "copy", copy)
    return site
