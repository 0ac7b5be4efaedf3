"""Finding which of a reader's own papers explain a recommendation, and in what terms."""

from collections import Counter
from collections.abc import Collection, Sequence

import numpy as np

from portal.maths.arrays import best
from portal.maths.catalogue import Catalogue
from portal.maths.terms import Text, term_weights
from portal.maths.topics_naming import phrases_in
from recommender.maths.likeness import Comparer
from recommender.maths.taste import CHANCE_LIKENESS, MOST_SEEDS, Taste
from tracking.maths.activity import Evidence

MOST_TERMS = 6


def most_alike(taste: Taste, papers: Collection[int]) -> dict[str, int]:
    """Keyed by text, as JSON stores it."""
    seeds = taste.seeds.papers
    if not len(seeds) or not papers:
        return {}
    alike = taste.to_seeds.likeness(np.array(list(papers))).overall
    return {
        str(paper): int(seeds[row.argmax()])
        for paper, row in zip(papers, alike, strict=True)
        if row.max() >= CHANCE_LIKENESS
    }


def nearest_liked(catalogue: Catalogue, evidence: Evidence, paper: int, count: int) -> list[int]:
    papers, weights = evidence
    seeds = papers[best(weights * catalogue.knows(papers) * (papers != paper), MOST_SEEDS)]
    if not len(seeds) or paper >= len(catalogue):
        return []
    [alike] = Comparer(catalogue, seeds).likeness(np.array([paper])).overall
    nearest: list[int] = seeds[best(alike * (alike >= CHANCE_LIKENESS), count)].tolist()
    return nearest


def matching_terms(catalogue: Catalogue, text: str, own_texts: Sequence[str]) -> list[str]:
    """The rarest words and pairs of words that the text shares with the others."""
    spellings = dict(reversed(list(phrases_in(text))))
    counts = Counter(stems for stems, _ in phrases_in(text))
    sharing = Counter(stems for own in own_texts for stems in dict(phrases_in(own)))
    shared = sorted(spellings.keys() & sharing.keys())
    terms = term_weights([Text("", spellings[stems]) for stems in shared])
    terms.data = catalogue.words.idf(terms.indices)
    merits = terms.sum(axis=1) * np.sqrt([counts[stems] * sharing[stems] for stems in shared])
    chosen: list[str] = []
    for index in best(merits, len(shared)):
        if not any(set(shared[index].split()) & set(stems.split()) for stems in chosen):
            chosen.append(shared[index])
    return [spellings[stems] for stems in chosen[:MOST_TERMS]]
