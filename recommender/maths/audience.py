"""How well papers suit a sample of other readers. A paper that suits everyone says little.

Some texts lie near everything, and would lead every reader's list (the hubness problem).
"""

from collections.abc import Mapping
from functools import cached_property, partial
from weakref import WeakKeyDictionary, proxy

import numpy as np
from scipy import sparse

from portal.maths.arrays import Arrays, Floats, Ints, best, unit_rows
from portal.maths.catalogue import Catalogue
from portal.maths.postings import Postings, by_term
from portal.maths.terms import TERM_SPACE
from portal.maths.word_index import WordIndex
from recommender.maths.co_reading import CoReading
from recommender.maths.row_cache import RowCache

AUDIENCE_SIZE = 600
TERMS_EACH = 1000
BEST_SUITED = 10
SHARPNESS = 12


class Audience:
    def __init__(self, arrays: Arrays) -> None:
        self._arrays = arrays
        self._best_suited: WeakKeyDictionary[WordIndex, RowCache] = WeakKeyDictionary()

    def appeal_in_words(self, words: WordIndex, papers: Ints, reader: int) -> Floats:
        """Each paper's mean cosine to the few tastes that it suits best, the reader's aside."""
        if not len(self._arrays.get("terms", ())):
            return np.zeros(len(papers), np.float32)
        if words not in self._best_suited:
            # Readers' pools overlap, and one reader's changes little from click to click.
            self._best_suited[words] = RowCache(partial(self._find_best_suited, proxy(words)))
        cosines, columns = np.hsplit(self._best_suited[words](papers), 2)
        is_own = self._arrays["readers"][columns.astype(int)] == reader
        appeal: Floats = np.sort(np.where(is_own, 0, cosines), axis=1)[:, 1:].mean(axis=1)
        return appeal

    def appeal_in_meaning(self, projected: Floats, reader: int) -> Floats:
        if "tastes" not in self._arrays or self._arrays["tastes"].shape[1] != projected.shape[1]:
            return np.zeros(len(projected), np.float32)
        tastes = self._arrays["tastes"][self._arrays["readers"] != reader]
        appeal: Floats = np.log(np.exp(SHARPNESS * (projected @ tastes.T)).mean(axis=1))
        return appeal

    def _find_best_suited(self, words: WordIndex, papers: Ints) -> Floats:
        """Cosines, then their tastes' numbers. One is spare, for it may be the reader's own."""
        cosines = self._tastes.dot(words.vectors(papers))
        last = min(BEST_SUITED, cosines.shape[1] - 1)
        columns = np.argpartition(-cosines, last, axis=1)[:, : last + 1]
        return np.hstack([np.take_along_axis(cosines, columns, axis=1), columns], dtype=np.float32)

    @cached_property
    def _tastes(self) -> Postings:
        terms, readers = self._arrays["terms"], self._arrays["readers"]
        parts = tuple(self._arrays[key] for key in ("weights", "holders", "starts"))
        return Postings(terms, sparse.csr_array(parts, (len(terms), len(readers))))

    @staticmethod
    def fit(shelves: Mapping[int, Ints], catalogue: Catalogue, co_reading: CoReading) -> Arrays:
        readers = list(shelves)[:AUDIENCE_SIZE]
        if not readers:
            return {}
        terms, weights, tastes = [], [], []
        for reader in readers:
            query = catalogue.words.query(shelves[reader], np.ones(len(shelves[reader])))
            kept = best(query.weights, TERMS_EACH)
            terms.append(query.terms[kept])
            weights.append(unit_rows(query.weights)[kept])
            tastes.append(
                co_reading.project(catalogue.meaning.vectors(shelves[reader])).sum(axis=0)
            )
        starts = np.cumsum([0, *map(len, terms)])
        rows = np.concatenate(weights), np.concatenate(terms), starts
        vocabulary, inverted = by_term(sparse.csr_array(rows, (len(readers), TERM_SPACE)))
        return {
            "readers": np.array(readers),
            "tastes": unit_rows(np.array(tastes)),
            "terms": vocabulary,
            "weights": inverted.data,
            "holders": inverted.indices.astype(np.int32),
            "starts": inverted.indptr.astype(np.int32),
        }
