"""The method of arxiv-sanity-lite, timed in process. Prints JSON.

It is spared HTTP, rendering, and loading its features for each request.
"""

import json
import pickle
import random
import resource
import sqlite3
import zlib
from collections.abc import Iterator
from typing import Any

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import LinearSVC

from benchmarks.speed.inputs import Record, real_papers, searches
from benchmarks.speed.timing import milliseconds, time_each

RUNS = 5
PAGE = 25
READER_PAPERS = 250


class Peer:
    def __init__(self, papers: list[Record]) -> None:
        self.features: Any = None
        self._store = sqlite3.connect(":memory:")
        self._store.execute("CREATE TABLE papers (record BLOB)")
        packed = ([zlib.compress(pickle.dumps(paper))] for paper in papers)
        self._store.executemany("INSERT INTO papers VALUES (?)", packed)

    def index(self) -> None:
        texts = (" ".join([p["title"], p["abstract"], *p["authors"]]) for p in self._scan())
        self.features = TfidfVectorizer(
            strip_accents="unicode",
            stop_words="english",
            ngram_range=(1, 2),
            max_features=20_000,
            min_df=5,
            max_df=0.1,
            sublinear_tf=True,
        ).fit_transform(texts)

    def rank_like(self, papers: list[int]) -> object:
        labels = np.zeros(self.features.shape[0])
        labels[papers] = 1
        model = LinearSVC(C=0.01, class_weight="balanced", tol=1e-6, max_iter=10_000)
        return np.argsort(-model.fit(self.features, labels).decision_function(self.features))[:PAGE]

    def search(self, text: str) -> object:
        words = text.lower().split()

        def matches(paper: Record) -> int:
            whole = " ".join([paper["title"], paper["abstract"], *paper["authors"]]).lower()
            return sum(map(whole.count, words))

        return sorted(((matches(paper), paper["id"]) for paper in self._scan()), reverse=True)[
            :PAGE
        ]

    def newest(self) -> object:
        return sorted(((p["published"], p["id"]) for p in self._scan()), reverse=True)[:PAGE]

    def _scan(self) -> Iterator[Record]:
        for (record,) in self._store.execute("SELECT record FROM papers"):
            yield pickle.loads(zlib.decompress(record))


def main() -> None:
    papers, chance = real_papers(), random.Random(0)
    texts, libraries = searches(papers, RUNS), []
    for example in chance.sample(papers, RUNS):
        alike = [n for n, p in enumerate(papers) if p["categories"][0] == example["categories"][0]]
        libraries.append(chance.sample(alike, min(READER_PAPERS, len(alike))))
    peer = Peer(papers)
    del papers
    figures = {
        "index": milliseconds(peer.index),
        "index_megabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
        "home": time_each(peer.rank_like, libraries).median,
        "search": time_each(peer.search, texts).median,
        "paper": time_each(peer.rank_like, [library[:1] for library in libraries]).median,
        "newest": time_each(lambda _: peer.newest(), range(RUNS)).median,
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
