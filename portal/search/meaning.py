"""What a search means, and the papers that mean the same."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import log, sqrt

import numpy as np
from more_itertools import chunked

from portal.maths.arrays import Floats, best
from portal.maths.catalogue import Catalogue
from portal.meaning.encoder import Encoder
from portal.papers.models import Paper
from portal.search.fulltext import matching
from portal.search.readiness import ready_catalogue, ready_encoder

# Unrelated papers' whitened cosines scatter about this much around zero.
CHANCE_SPREAD = 0.067
LEAST_NEARNESS = 0.2
# Of reciprocal rank fusion (Cormack, Clarke and Büttcher, 2009).
RANK_OFFSET = 60
BATCH = 500


@dataclass(frozen=True)
class Meaning:
    prose: str
    vector: Floats
    catalogue: Catalogue
    encoder: Encoder

    @classmethod
    def of(cls, prose: str) -> Meaning | None:
        """None while this process lacks the vectors or the model."""
        catalogue, encoder = ready_catalogue(), ready_encoder()
        if not (catalogue and catalogue.meaning.dimensions and encoder):
            return None
        return cls(prose, catalogue.meaning.whiten(encoder.embed([prose])[0]), catalogue, encoder)

    def fused_with(self, by_words: Sequence[int]) -> list[int]:
        """The same papers, ordered by their ranks in words and in meaning together."""
        papers, index = np.array(by_words, np.intp), self.catalogue.meaning
        embedded = self.catalogue.knows(papers)
        embedded[embedded] = index.embedded[papers[embedded]]
        word_ranks = np.arange(len(papers))
        # Papers with vectors trade places, so that one without loses nothing.
        places = word_ranks[embedded]
        nearness = index.vectors(papers[embedded]) @ self.vector
        meaning_ranks = word_ranks.copy()
        meaning_ranks[places[np.argsort(-nearness, kind="stable")]] = places
        scores = 1 / (RANK_OFFSET + word_ranks) + 1 / (RANK_OFFSET + meaning_ranks)
        return [by_words[place] for place in np.argsort(-scores, kind="stable")]

    def nearest(self) -> Iterator[list[int]]:
        """Every paper that is near enough, nearest first, in batches."""
        if self._is_nonsense():
            return
        index = self.catalogue.meaning
        # The best that chance alone would reach among this many papers.
        by_chance = CHANCE_SPREAD * sqrt(2 * log(np.count_nonzero(index.embedded)))
        margins = index.similarities(self.vector) - max(by_chance, LEAST_NEARNESS)
        yield from chunked(best(margins, len(margins)).tolist(), BATCH)

    def _is_nonsense(self) -> bool:
        """The model places any string near something, so most words must be known to be words."""
        words = self.prose.split()
        known = sum(
            self.encoder.recognises(word) or matching(Paper.objects.public(), word).exists()
            for word in words
        )
        return 2 * known <= len(words)
