"""TF-IDF cosine similarity over an inverted index, kept in blocks of consecutive paper numbers.

A block holds no IDF, so it stays valid as the catalogue grows around it.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from portal.maths.arrays import Arrays, Floats, Ints, Sparse, best
from portal.maths.terms import TERM_SPACE, Text, term_weights

# A query keeps its weightiest terms; the rest cost time and change no ranking that matters.
MOST_QUERY_TERMS = 3000
LARGEST_IDF_TABLE = 2**25
# Both measured better than 1: rare terms say more, and a term's tenth appearance less.
IDF_POWER = 1.5
QUERY_POWER = 0.7


class Query(NamedTuple):
    terms: Ints  # ascending
    weights: Floats


def block_arrays(texts: Sequence[Text]) -> Arrays:
    by_paper = term_weights(texts)
    vocabulary, columns = np.unique(by_paper.indices, return_inverse=True)
    by_term = sparse.csr_array(
        (by_paper.data, columns.astype(np.int32), by_paper.indptr), (len(texts), len(vocabulary))
    ).tocsc()
    return {
        "vocabulary": vocabulary,
        "paper_starts": by_paper.indptr,
        "paper_terms": by_paper.indices,
        "paper_weights": by_paper.data,
        "term_starts": by_term.indptr,
        "term_papers": by_term.indices,
        "term_weights": by_term.data,
    }


class WordBlock:
    def __init__(self, arrays: Arrays) -> None:
        self.vocabulary = arrays["vocabulary"]
        self.size = len(arrays["paper_starts"]) - 1
        self.by_paper = sparse.csr_array(
            (arrays["paper_weights"], arrays["paper_terms"], arrays["paper_starts"]),
            (self.size, TERM_SPACE),
        )
        self.by_term = sparse.csr_array(
            (arrays["term_weights"], arrays["term_papers"], arrays["term_starts"]),
            (len(self.vocabulary), self.size),
        )

    def match(self, query: Query) -> Floats:
        if not len(self.vocabulary):
            return np.zeros(self.size, np.float32)
        rows = np.searchsorted(self.vocabulary, query.terms).clip(max=len(self.vocabulary) - 1)
        known = self.vocabulary[rows] == query.terms
        matches: Floats = self.by_term[rows[known]].T @ query.weights[known]
        return matches


def statistics_arrays(blocks: Mapping[int, WordBlock], size: int) -> Arrays:
    """IDF, in a table that terms share by remainder, and each paper's inverse TF-IDF length."""
    table_size = min(LARGEST_IDF_TABLE, 4099 + 3 * sum(len(b.vocabulary) for b in blocks.values()))
    frequencies = np.zeros(table_size, np.float32)
    papers = 0
    for block in blocks.values():
        counts = np.diff(block.by_term.indptr).astype(np.float32)
        np.add.at(frequencies, block.vocabulary % table_size, counts)
        papers += int(np.count_nonzero(np.diff(block.by_paper.indptr)))
    rarity = np.log((papers + 1) / (frequencies + 1)).clip(min=0) + 1
    idf = (rarity**IDF_POWER).astype(np.float16)
    # A term that one paper alone has can match nothing.
    idf[frequencies < 2] = 0
    inverse_lengths = np.zeros(size, np.float32)
    for start, block in blocks.items():
        squares = idf[block.vocabulary % table_size].astype(np.float32) ** 2
        lengths = np.sqrt(block.by_term.power(2).T @ squares)
        np.divide(1, lengths, out=inverse_lengths[start : start + block.size], where=lengths > 0)
    return {"idf": idf, "inverse_lengths": inverse_lengths}


class WordIndex:
    def __init__(self, blocks: Mapping[int, WordBlock], statistics: Arrays) -> None:
        """`blocks` is keyed by each block's first paper number, ascending."""
        self._blocks = blocks
        self._idf = statistics["idf"]
        self._inverse_lengths = statistics["inverse_lengths"]

    def idf(self, terms: Ints) -> Floats:
        return self._idf[terms % len(self._idf)].astype(np.float32)

    def vectors(self, papers: Ints) -> Sparse:
        """Unit TF-IDF rows for the papers, in the order given."""
        if not len(papers):
            return sparse.csr_array((0, TERM_SPACE), dtype=np.float32)
        parts, positions = [], []
        for start, block in self._blocks.items():
            inside = np.flatnonzero((papers >= start) & (papers < start + block.size))
            if len(inside):
                parts.append(block.by_paper[papers[inside] - start])
                positions.append(inside)
        rows = sparse.vstack(parts, format="csr")[np.argsort(np.concatenate(positions))]
        rows.data *= self.idf(rows.indices)
        rows.data *= np.repeat(self._inverse_lengths[papers], np.diff(rows.indptr))
        return rows

    def query(self, papers: Ints, weights: Floats) -> Query:
        """The weighted sum of the papers' vectors, with its peaks flattened."""
        rows = self.vectors(papers)
        terms, columns = np.unique(rows.indices, return_inverse=True)
        sums = np.bincount(columns, rows.data * np.repeat(weights, np.diff(rows.indptr)))
        kept = np.sort(best(sums.astype(np.float32), MOST_QUERY_TERMS))
        return Query(terms[kept], sums[kept].astype(np.float32) ** QUERY_POWER)

    def similarities(self, query: Query) -> Floats:
        """The query's dot product with every paper's vector, by paper number."""
        weighted = Query(query.terms, query.weights * self.idf(query.terms))
        scores = np.zeros(len(self._inverse_lengths), np.float32)
        for start, block in self._blocks.items():
            scores[start : start + block.size] = block.match(weighted)
        scores *= self._inverse_lengths
        return scores

    def between(self, papers: Ints, others: Ints) -> Floats:
        """Cosines, as a dense papers × others array."""
        rows = self.vectors(np.concatenate([papers, others]))
        terms, columns = np.unique(rows.indices, return_inverse=True)
        rows = sparse.csr_array((rows.data, columns, rows.indptr), (rows.shape[0], len(terms)))
        cosines: Floats = (rows[: len(papers)] @ rows[len(papers) :].T).toarray()
        return cosines
