"""Measure the wish-list on the accuracy sets, through the public commands and default settings."""

import json
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.site import SHARED, Site

# A set that asks only about later papers says so in its description.
SINCE = {"new-papers": "2026-05-01"}


def measure(data: Path, folder: Path, *, ablation: bool) -> dict[str, float]:
    site = Site(folder, {})
    site.paperkin("migrate")
    site.paperkin("import_papers", data / "papers.jsonl.gz")
    site.paperkin("import_activity", data / "activity.csv.gz")
    since = ["--since", SINCE[data.name]] if data.name in SINCE else []
    whole = _score(data, _rebuild_and_recommend(site, since))
    row = {"Recall@20": whole["recall"], "NDCG@20": whole["ndcg"]}
    if ablation:
        lists = site.call("ablation.ablated_lists", SINCE.get(data.name, "0001-01-01"))
        with TemporaryDirectory() as copy:
            shutil.copytree(folder, copy, dirs_exist_ok=True)
            by_words = Site(Path(copy), {"PAPERKIN_EMBEDDING_MODEL": "none"})
            lists["Without embeddings"] = _rebuild_and_recommend(by_words, since)
        row |= {variant: _score(data, lines)["ndcg"] for variant, lines in lists.items()}
    return row


def _rebuild_and_recommend(site: Site, options: list[str]) -> str:
    site.paperkin("rebuild")
    return site.paperkin("recommend", "--all", *options)


def _score(data: Path, lines: str) -> dict[str, float]:
    command = [sys.executable, str(SHARED / "score.py"), str(data)]
    scores: dict[str, float] = json.loads(subprocess.check_output(command, input=lines.encode()))
    return scores


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.accuracy", description=__doc__)
    parser.add_argument("sets", nargs="*", metavar="SET", help="default: all of them")
    parser.add_argument(
        "--data", type=Path, default=SHARED / "data" / "bench", help="the folder of sets"
    )
    parser.add_argument(
        "--keep", type=Path, metavar="DIR", help="keep each site here, and reuse its embeddings"
    )
    parser.add_argument("--ablation", action="store_true", help="add NDCG@20 without each part")
    options = parser.parse_args()
    available = sorted(file.parent.name for file in options.data.glob("*/expected.csv.gz"))
    if not available or not set(options.sets) <= set(available):
        parser.error(f"the sets in {options.data} are: {', '.join(available) or 'none'}")
    for number, name in enumerate(options.sets or available):
        with TemporaryDirectory() as scratch:
            folder = (options.keep or Path(scratch)).resolve() / name
            row = measure(options.data.resolve() / name, folder, ablation=options.ablation)
        if number == 0:
            print(f"| Set | {' | '.join(row)} |\n|---|{'---|' * len(row)}")
        print(f"| {name} | {' | '.join(f'{score:.4f}' for score in row.values())} |", flush=True)


if __name__ == "__main__":
    main()
