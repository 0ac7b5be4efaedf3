"""How well papers suit a sample of other readers. A paper that suits everyone says little.

Some texts lie near everything, and would lead every reader's list (the hubness problem).
"""

from collections.abc import Mapping
from functools import cached_property

import numpy as np
from scipy import sparse

from portal.maths.arrays import Arrays, Floats, Ints, Sparse, best, unit_rows
from portal.maths.catalogue import Catalogue
from recommender.maths.co_reading import CoReading

AUDIENCE_SIZE = 600
TERMS_EACH = 1000
BEST_SUITED = 10
SHARPNESS = 12


class Audience:
    def __init__(self, arrays: Arrays) -> None:
        self._arrays = arrays

    def appeal_in_words(self, vectors: Sparse, reader: int) -> Floats:
        """For papers' word vectors, the mean cosine to the few tastes that each suits best."""
        if not len(self._arrays.get("terms", ())):
            return np.zeros(vectors.shape[0], np.float32)
        terms = self._arrays["terms"]
        places = self._places[vectors.indices % len(self._places)]
        known = sparse.csr_array(
            (vectors.data * (terms[places] == vectors.indices), places, vectors.indptr),
            (vectors.shape[0], len(terms)),
        )
        known.eliminate_zeros()
        cosines = (known @ self._by_term).toarray()[:, self._arrays["readers"] != reader]
        appeal: Floats = np.sort(cosines, axis=1)[:, -BEST_SUITED:].mean(axis=1)
        return appeal

    def appeal_in_meaning(self, projected: Floats, reader: int) -> Floats:
        if "tastes" not in self._arrays or self._arrays["tastes"].shape[1] != projected.shape[1]:
            return np.zeros(len(projected), np.float32)
        tastes = self._arrays["tastes"][self._arrays["readers"] != reader]
        appeal: Floats = np.log(np.exp(SHARPNESS * (projected @ tastes.T)).mean(axis=1))
        return appeal

    @cached_property
    def _places(self) -> Ints:
        """Finds terms by remainder, far quicker than a search. The few that collide are lost."""
        terms = self._arrays["terms"]
        places = np.zeros(16 * len(terms) + 1, np.int32)
        places[terms % len(places)] = np.arange(len(terms))
        return places

    @cached_property
    def _by_term(self) -> Sparse:
        parts = (self._arrays[key] for key in ("weights", "holders", "starts"))
        return sparse.csr_array(
            tuple(parts), (len(self._arrays["terms"]), len(self._arrays["readers"]))
        )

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
        vocabulary, rows = np.unique(np.concatenate(terms), return_inverse=True)
        holders = np.repeat(np.arange(len(readers)), [len(each) for each in terms])
        by_term = sparse.csr_array(
            (np.concatenate(weights), (rows, holders)), (len(vocabulary), len(readers))
        )
        return {
            "readers": np.array(readers),
            "tastes": unit_rows(np.array(tastes)),
            "terms": vocabulary,
            "weights": by_term.data,
            "holders": by_term.indices.astype(np.int32),
            "starts": by_term.indptr.astype(np.int32),
        }
