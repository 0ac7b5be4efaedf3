"""The NDCG of the wish-lists that a whole population of chromosomes decodes to."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from portal.maths.arrays import Floats, Ints
from recommender.maths.aggregation import FULL_CONFIDENCE, Ranking
from recommender.maths.metrics import DEPTH, DISCOUNTS, ideal_dcg

TERMS = np.arange(FULL_CONFIDENCE + 1)
_DISCOUNT_AT = np.append(DISCOUNTS, 0)


class Case(NamedTuple):
    """One reader's lists, made without their hidden papers, and the gain of each of those."""

    rankings: Mapping[str, Ranking]
    gains: Mapping[int, float]


class Fitness:
    """Scores chromosomes, with a gene for each of `families`, just as `aggregate` would rank.

    A *find* is a hidden paper that some expert lists. Only the places of finds are worked out.
    """

    def __init__(
        self, cases: Sequence[Case], families: Sequence[str], family_of: Callable[[str], str]
    ) -> None:
        genes = {family: gene for gene, family in enumerate(families)}
        tables: list[Ints] = []
        rows, columns, gains = [], [], []
        for case in cases:
            papers, table = _priorities(case, lambda key: genes[family_of(key)], len(genes))
            if not (found := np.flatnonzero(np.isin(papers, list(case.gains))).tolist()):
                continue
            ideal = ideal_dcg(case.gains)
            rows += [len(tables)] * len(found)
            columns += found
            gains += [case.gains[paper] / ideal / len(cases) for paper in papers[found].tolist()]
            tables.append(table)
        width = max((table.shape[-1] for table in tables), default=0)
        self._priorities = np.zeros((len(genes), len(TERMS), len(tables), width), np.int16)
        for row, table in enumerate(tables):
            self._priorities[:, :, row, : table.shape[-1]] = table
        self._rows, self._columns = np.array(rows, int), np.array(columns, int)
        self._gains = np.array(gains)
        self.finds = len(gains)

    def __call__(self, population: Ints) -> Floats:
        """Chromosomes × genes in; each chromosome's mean NDCG over the cases out."""
        scores: Floats = self.by_find(population).sum(axis=1)
        return scores

    def by_find(self, population: Ints) -> Floats:
        """Chromosomes × finds: what each find adds to the mean NDCG."""
        priorities = self._priorities[0][population[:, 0]]
        for table, terms in zip(self._priorities[1:], population.T[1:], strict=True):
            np.maximum(priorities, table[terms], out=priorities)
        own = priorities[:, self._rows, self._columns]
        ahead = (priorities[:, self._rows] > own[..., None]).sum(axis=2, dtype=np.int16)
        shares: Floats = _DISCOUNT_AT[np.minimum(ahead, DEPTH)] * (own > 0) * self._gains
        return shares


def _priorities(case: Case, gene_of: Callable[[str], int], genes: int) -> tuple[Ints, Ints]:
    """The listed papers, and genes × terms × papers: how early `aggregate` would yield each.

    Whole numbers stand in for term × preference, so that ties fall as they do there: to the higher
    term, then to the earlier entry. 0 is never. No entry below DEPTH can reach the first DEPTH.
    """
    entries = [
        (gene, paper, preference)
        for expert, ranking in case.rankings.items()
        for gene in [gene_of(expert)]
        for paper, preference in ranking[:DEPTH]
    ]
    entry_genes, entry_papers, preferences = np.array(entries).reshape(-1, 3).T
    papers, columns = np.unique(entry_papers.astype(int), return_inverse=True)
    terms = TERMS[:0:-1, None]
    order = np.argsort(-(preferences * terms / FULL_CONFIDENCE), axis=None, kind="stable")
    priorities = np.empty(len(order), np.int16)
    priorities[order] = np.arange(len(order), 0, -1)
    table = np.zeros((genes, len(TERMS), len(papers)), np.int16)
    cells = entry_genes.astype(int), terms, columns
    np.maximum.at(table, cells, priorities.reshape(len(terms), len(entries)))
    return papers, table
