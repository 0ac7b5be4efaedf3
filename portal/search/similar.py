"""The papers most like one paper."""

import numpy as np
from more_itertools import chunked, flatten, take

from portal.accounts.models import Reader
from portal.maths.arrays import Floats, best, scaled
from portal.maths.catalogue import Catalogue
from portal.maths.terms import STOP_WORDS
from portal.maths.words import terms_of
from portal.papers.finding import keep_among
from portal.papers.models import Paper, PaperQuerySet
from portal.search.fulltext import best_titles
from portal.search.readiness import ready_catalogue
from portal.search.tables import current_table

# Meaning's share of the score. A title alone has few words to go by.
MEANING_WITH_ABSTRACT, MEANING_OF_TITLE = 0.35, 0.7
# Unrelated papers' whitened cosines scatter around zero; up to here they count for nothing.
CHANCE_NEARNESS = 0.1
SHORTLIST = 500
# Enough to stand in for papers that were hidden since the index was loaded.
SPARE = 50
MOST_TITLE_TERMS = 12
STOP_TERMS = frozenset(terms_of(STOP_WORDS).split())


def similar_papers(reader: Reader, paper: Paper, count: int) -> list[int]:
    """Keys of public, unretracted papers, most alike first; none for a paper hidden from them."""
    if paper.private_to_id not in (None, reader.pk):
        return []
    others = Paper.objects.recommendable().exclude(pk=paper.pk)
    catalogue = ready_catalogue()
    if not (catalogue and catalogue.knows(np.array([paper.pk]))[0]):
        return _sharing_title_words(others, paper, count)
    batches = chunked(best(_likeness(catalogue, paper), count + SPARE).tolist(), count)
    return take(count, flatten(keep_among(others, batch) for batch in batches))


def _likeness(catalogue: Catalogue, paper: Paper) -> Floats:
    seed, offered = np.array([paper.pk]), catalogue.recommendable.copy()
    offered[seed] = False
    words, meaning = catalogue.words, catalogue.meaning
    by_words = scaled(words.similarities(words.query(seed, np.ones(1))) * offered)
    if not meaning.embedded[paper.pk]:
        return by_words
    [vector] = meaning.vectors(seed)
    shortlist = best(by_words, SHORTLIST)
    if paper.abstract and len(shortlist) == SHORTLIST:
        # Words weigh most here, so the best are among these, and the other vectors go unread.
        nearness = np.zeros_like(by_words)
        nearness[shortlist] = meaning.vectors(shortlist) @ vector
    else:
        nearness = meaning.similarities(vector) * offered
    by_meaning = scaled((nearness - CHANCE_NEARNESS).clip(min=0))
    share = MEANING_WITH_ABSTRACT if paper.abstract else MEANING_OF_TITLE
    return np.where(meaning.embedded, (1 - share) * by_words + share * by_meaning, by_words)


def _sharing_title_words(others: PaperQuerySet, paper: Paper, count: int) -> list[int]:
    table = current_table()
    terms = [
        term for term in dict.fromkeys(terms_of(paper.title).split()) if term not in STOP_TERMS
    ]
    return best_titles(others, table.any_of(map(table.phrase, terms[:MOST_TITLE_TERMS])), count)
