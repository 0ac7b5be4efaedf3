"""The core work as papers, readers and experts grow."""

from pathlib import Path
from statistics import median

from benchmarks.speed import inputs
from benchmarks.speed.sites import Size, build_generated
from benchmarks.speed.timing import print_table

SIZES = (
    Size(papers=10_000, readers=100, lists=10),
    Size(papers=100_000, readers=100, lists=10),
    Size(papers=1_000_000, readers=100, lists=10),
    Size(papers=10_000, readers=10_000, lists=10),
    Size(papers=10_000, readers=100, lists=1000),
)
TIMED = ("home", "search", "paper", "refresh")
# A machine's pace drifts over minutes, so the sites take turns.
ROUNDS = 3


def time_growth(folder: Path) -> None:
    sites = {size: build_generated(folder, size) for size in SIZES}
    texts = inputs.searches(inputs.real_papers(inputs.PARTS[:1]), 40)
    rounds = [
        {size: site.call("speed.probes.core_work", texts) for size, site in sites.items()}
        for _ in range(ROUNDS)
    ]

    def row(size: Size) -> list[str]:
        queries, *times = (median(r[size][name] for r in rounds) for name in ("queries", *TIMED))
        return [
            *(f"{count:,}" for count in size),
            f"{queries:.0f}",
            *(f"{time:.1f}" for time in times),
            f"{sites[size].call('speed.probes.neighbour_recall'):.3f}",
        ]

    header = [name.capitalize() for name in (*Size._fields, "queries", *TIMED, "recall")]
    print_table("Growth (ms)", header, map(row, SIZES))
