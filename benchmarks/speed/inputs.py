"""Real papers, and the readers, searches and larger catalogues that are generated from them."""

import csv
import gzip
import json
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, TypeAlias

from benchmarks.site import SHARED

Record: TypeAlias = dict[str, Any]

PARTS = sorted((SHARED / "data" / "arxiv").glob("part-*.jsonl.gz"))
PAPERS_PER_VISIT = 3
GENERATED_WORDS = 40


def real_papers(parts: Iterable[Path] = PARTS) -> list[Record]:
    papers: list[Record] = []
    for part in parts:
        with gzip.open(part, "rt", encoding="utf-8") as lines:
            papers += map(json.loads, lines)
    return papers


def generated_papers(real: Sequence[Record], numbers: range) -> Iterator[Record]:
    """Each joins halves of two real papers in one category, under a shortened abstract."""
    chance = random.Random(numbers.start)
    shelves = _shelves(real)
    for number in numbers:
        first = chance.choice(real)
        second = chance.choice(shelves[first["categories"][0]])
        openings = (paper["abstract"].split()[: GENERATED_WORDS // 2] for paper in (first, second))
        yield {
            "id": f"generated-{number}",
            "title": " ".join(first["title"].split()[:5] + second["title"].split()[-5:]),
            "abstract": " ".join(word for words in openings for word in words if word.isalpha()),
            "authors": first["authors"][:1] + second["authors"][-1:],
            "categories": first["categories"],
            "published": first["published"],
        }


def write_papers(path: Path, papers: Iterable[Record]) -> Path:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(f"{json.dumps(paper)}\n" for paper in papers)
    return path


def write_visits(path: Path, papers: Sequence[Record], readers: range, visits: int) -> Path:
    """A year of visits. Each reader keeps to a few categories, where some papers are favourites."""
    shelves, now = _shelves(papers), datetime.now(UTC)
    with path.open("w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file)
        rows.writerow(["reader", "paper", "time", "seconds", "rating"])
        for reader in readers:
            chance = random.Random(reader)
            own = [shelves[paper["categories"][0]] for paper in chance.sample(papers, 3)]
            for _ in range(visits):
                start = now - timedelta(days=chance.uniform(1, 365))
                for step, shelf in enumerate(chance.choices(own, (4, 2, 1), k=PAPERS_PER_VISIT)):
                    paper = shelf[int(len(shelf) * chance.random() ** 3)]
                    [rating] = chance.choices(["", "good", "moderate", "bad"], (90, 6, 3, 1))
                    at = (start + timedelta(minutes=4 * step)).isoformat(timespec="seconds")
                    rows.writerow(
                        [f"reader-{reader}", paper["id"], at, chance.randint(5, 200), rating]
                    )
    return path


def searches(papers: Sequence[Record], count: int) -> list[str]:
    """One to three neighbouring words from titles."""
    chance, texts = random.Random(0), []
    for paper in chance.sample(papers, count):
        words = [word for word in paper["title"].split() if word.isalpha() and len(word) > 3]
        start = chance.randrange(max(1, len(words) - 2))
        texts.append(" ".join(words[start : start + chance.randint(1, 3)]) or "model")
    return texts


def _shelves(papers: Iterable[Record]) -> dict[str, list[Record]]:
    shelves = defaultdict(list)
    for paper in papers:
        shelves[paper["categories"][0]].append(paper)
    return shelves
