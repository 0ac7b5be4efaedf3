"""How alike papers are, in words and in meaning."""

from typing import NamedTuple

import numpy as np

from portal.maths.arrays import Floats, Ints
from portal.maths.catalogue import Catalogue
from portal.maths.postings import Postings
from recommender.maths.row_cache import RowCache


class Likeness(NamedTuple):
    """Cosines, as papers × others arrays."""

    words: Floats
    meaning: Floats

    @property
    def overall(self) -> Floats:
        return (self.words + self.meaning) / 2


class Comparer:
    """Compares any papers with these. The experts ask about many of the same."""

    def __init__(self, catalogue: Catalogue, others: Ints) -> None:
        words = Postings.of(catalogue.words.vectors(others))
        meanings = catalogue.meaning.vectors(others)

        def compare(papers: Ints) -> Floats:
            by_words = words.dot(catalogue.words.vectors(papers))
            cosines = catalogue.meaning.vectors(papers) @ meanings.T
            by_meaning = or_from_words(cosines, by_words, catalogue, papers, others)
            return np.hstack([by_words, by_meaning])

        self._rows = RowCache(compare)

    def likeness(self, papers: Ints) -> Likeness:
        return Likeness(*np.hsplit(self._rows(papers), 2))


def or_from_words(
    meaning: Floats, words: Floats, catalogue: Catalogue, papers: Ints, others: Ints
) -> Floats:
    """Where a paper has no vector yet, its words stand in, on about the same scale."""
    embedded = catalogue.meaning.embedded
    known = embedded[papers, None] & embedded[others]
    return meaning if known.all() else np.where(known, meaning, np.tanh(2 * words))
