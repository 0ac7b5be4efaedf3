"""Wu's four panels. Each gives scores by paper number, positive for the papers that it holds."""

from collections.abc import Callable, Iterable
from functools import cache

import numpy as np

from portal.maths.anonymity import by_fit, fair_share
from portal.maths.arrays import Floats, Ints, Mask, scaled
from recommender.maths.community import Member
from recommender.maths.taste import Taste
from tracking.maths.tables import Cell

# A panel with fewer papers than this borrows readers from outside the cluster.
FULL_PANEL = 20
MOST_MATES = 60
# Keeps a paper in its panel when it shares no word with the reader's papers.
LEAST_FIT = 0.01


def interesting(taste: Taste, mask: Mask) -> Floats:
    inside = mask & (taste.catalogue.categories.count_among(taste.member.profile.focus) > 0)
    if not len(taste.seeds.papers):
        # With only picked categories to go on, the newest come first.
        published = taste.catalogue.published
        ages = (published[inside].max(initial=0) - published).clip(min=0)
        freshness: Floats = inside / np.float32(1 + ages / 365)
        return freshness
    return _fit(taste, inside)


def similar_interests(taste: Taste, mask: Mask) -> Floats:
    interests = {(category, category) for category in taste.member.profile.focus}
    return _fit(taste, _read_in_shared(taste, mask, interests))


def similar_behaviors(taste: Taste, mask: Mask) -> Floats:
    profile = taste.member.profile
    read = _read_in_shared(taste, mask, set(profile.behaviors))
    if not read.any():
        # Too few share a whole pair, so turn to those who pair one of its halves with another.
        halves = profile.behavior_categories
        pairs = {
            cell
            for cell in taste.community.cells
            if cell[0] != cell[1] and not halves.isdisjoint(cell)
        }
        read = _read_in_shared(
            taste, mask & (taste.catalogue.categories.count_among(halves) > 0), pairs
        )
    return _fit(taste, read)


def potential(taste: Taste, mask: Mask) -> Floats:
    profile, catalogue = taste.member.profile, taste.catalogue
    familiar = catalogue.categories.count_among(profile.focus | profile.behavior_categories)
    novel = mask & (catalogue.categories.counts > familiar)
    read = _read_by_mates(taste, taste.member.cells, lambda mate, papers: novel[papers])
    scores: Floats = _fit(taste, read) + (read & (familiar == 0)) * np.float32(1 + LEAST_FIT)
    return scores


def _fit(taste: Taste, papers: Mask) -> Floats:
    return (scaled(taste.content * papers) + np.float32(LEAST_FIT)) * papers


def _read_in_shared(taste: Taste, mask: Mask, cells: set[Cell]) -> Mask:
    membership = cache(taste.catalogue.categories.count_among)

    def in_shared_cells(mate: Member, papers: Ints) -> Mask:
        shared = frozenset(category for cell in cells & mate.cells for category in cell)
        return mask[papers] & (membership(shared)[papers] > 0)

    return _read_by_mates(taste, cells, in_shared_cells)


def _read_by_mates(
    taste: Taste, cells: Iterable[Cell], qualifies: Callable[[Member, Ints], Mask]
) -> Mask:
    """What cluster-mates who share a cell have read; the nearest others top up a short panel."""
    community = taste.community
    nearest = community.nearest_first(taste.member)
    read = np.zeros(len(taste.catalogue), bool)
    offers: list[Ints] = []
    for row in nearest[community.overlaps(cells)[nearest] > 0][:MOST_MATES]:
        mate = community.members[row]
        if mate.cluster != taste.member.cluster and len(_pooled(offers)) >= FULL_PANEL:
            break
        papers = community.liked(row)
        offers.append(by_fit(papers[qualifies(mate, papers)], taste.content))
    read[list(_pooled(offers))] = True
    return read


def _pooled(offers: list[Ints]) -> set[int]:
    share = fair_share([len(papers) for papers in offers])
    return {paper for papers in offers for paper in papers[:share].tolist()}
