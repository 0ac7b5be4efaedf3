"""TF-IDF cosine similarity over an inverted index, kept in blocks of consecutive paper numbers.

A block holds no IDF, so it stays valid as the catalogue grows around it.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from portal.maths.arrays import Arrays, Floats, Ints, Sparse, best
from portal.maths.postings import Postings, by_term, numbered
from portal.maths.terms import TERM_SPACE, Text, term_weights

# A query keeps its weightiest terms; the rest cost time and change little. Each is looked up in
# every block, so a larger catalogue keeps fewer, within these bounds.
TERM_LOOK_UPS = 20_000
QUERY_TERMS = (300, 3000)
LARGEST_IDF_TABLE = 2**25
# Both measured better than 1: rare terms say more, and a term's tenth appearance less.
IDF_POWER = 1.5
QUERY_POWER = 0.7


class Query(NamedTuple):
    terms: Ints  # ascending
    weights: Floats


def block_arrays(texts: Sequence[Text]) -> Arrays:
    by_paper = term_weights(texts)
    vocabulary, inverted = by_term(by_paper)
    return {
        "vocabulary": vocabulary,
        "paper_starts": by_paper.indptr,
        "paper_terms": by_paper.indices,
        "paper_weights": by_paper.data,
        "term_starts": inverted.indptr,
        "term_papers": inverted.indices,
        "term_weights": inverted.data,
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
        self._in_order = list(blocks.items())
        self._starts = np.array(list(blocks), int)
        self._most_terms = int(np.clip(TERM_LOOK_UPS // max(1, len(blocks)), *QUERY_TERMS))
        self._idf = statistics["idf"]
        self._inverse_lengths = statistics["inverse_lengths"]

    def idf(self, terms: Ints) -> Floats:
        return self._idf[terms % len(self._idf)].astype(np.float32)

    def vectors(self, papers: Ints) -> Sparse:
        """Unit TF-IDF rows for the papers, which must exist, in the order given."""
        if not len(papers):
            return sparse.csr_array((0, TERM_SPACE), dtype=np.float32)
        terms, weights = [], []
        owners = np.searchsorted(self._starts, papers, side="right") - 1
        for paper, owner in zip(papers.tolist(), owners.tolist(), strict=True):
            start, block = self._in_order[owner]
            first, last = block.by_paper.indptr[paper - start : paper - start + 2].tolist()
            terms.append(block.by_paper.indices[first:last])
            weights.append(block.by_paper.data[first:last])
        lengths = [len(each) for each in terms]
        indices = np.concatenate(terms)
        data = np.concatenate(weights) * self.idf(indices)
        data *= np.repeat(self._inverse_lengths[papers], lengths)
        starts = np.cumsum([0, *lengths], dtype=np.int32)
        rows = sparse.csr_array((data, indices, starts), (len(papers), TERM_SPACE))
        rows.eliminate_zeros()
        return rows

    def query(self, papers: Ints, weights: Floats, most: int = QUERY_TERMS[1]) -> Query:
        """The weighted sum of the papers' vectors, with its peaks flattened."""
        rows = self.vectors(papers)
        terms, columns = numbered(rows.indices)
        sums = np.bincount(columns, rows.data * np.repeat(weights, np.diff(rows.indptr)))
        kept = np.sort(best(sums.astype(np.float32), min(most, self._most_terms)))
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
        return Postings.of(self.vectors(others)).dot(self.vectors(papers))
