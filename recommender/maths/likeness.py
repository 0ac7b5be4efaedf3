"""How alike papers are, in words and in meaning."""

from typing import NamedTuple

import numpy as np

from portal.maths.arrays import Floats, Ints
from portal.maths.catalogue import Catalogue


class Likeness(NamedTuple):
    """Cosines, as papers × others arrays."""

    words: Floats
    meaning: Floats

    @property
    def overall(self) -> Floats:
        return (self.words + self.meaning) / 2


def likeness(catalogue: Catalogue, papers: Ints, others: Ints) -> Likeness:
    words = catalogue.words.between(papers, others)
    meaning = catalogue.meaning.vectors(papers) @ catalogue.meaning.vectors(others).T
    return Likeness(words, or_from_words(meaning, words, catalogue, papers, others))


def or_from_words(
    meaning: Floats, words: Floats, catalogue: Catalogue, papers: Ints, others: Ints
) -> Floats:
    """Where a paper has no vector yet, its words stand in, on about the same scale."""
    embedded = catalogue.meaning.embedded
    known = embedded[papers, None] & embedded[others]
    return meaning if known.all() else np.where(known, meaning, np.tanh(2 * words))
