"""The reader's own papers, and the terms, that a recommendation rests on."""

from typing import NamedTuple

from portal.accounts.models import Reader
from portal.papers.models import Paper
from recommender.community.models import Membership

OWN_PAPERS = 3


class Grounds(NamedTuple):
    own_papers: list[Paper]
    terms: list[str]


def grounds_for(reader: Reader, paper: Paper) -> Grounds:
    # The maths loads only when it is wanted.
    from portal.index.catalogue import current_catalogue
    from portal.search.readiness import ready_catalogue
    from recommender.community.roster import member_of
    from recommender.maths.explaining import matching_terms, nearest_liked

    membership = Membership.objects.filter(reader=reader).first()
    if membership is None:
        return Grounds([], [])
    # A process that has just started waits for the index, or it would deny that there are grounds.
    catalogue = ready_catalogue() or current_catalogue()
    nearest = nearest_liked(catalogue, member_of(membership).evidence, paper.pk, OWN_PAPERS)
    found = Paper.objects.visible_to(reader).in_bulk(nearest)
    own = [found[number] for number in nearest if number in found]
    return Grounds(own, matching_terms(catalogue, _text(paper), [_text(each) for each in own]))


def _text(paper: Paper) -> str:
    return f"{paper.title}. {paper.abstract}"
