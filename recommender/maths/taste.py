"""The signals that experts share, each worked out at most once for a reader."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from portal.maths.arrays import Floats, Ints, Mask, best
from portal.maths.catalogue import Catalogue
from recommender.maths.anonymity import by_fit, fair_share
from recommender.maths.community import Community, Member
from tracking.maths.activity import Evidence

MOST_SEEDS = 400
MOST_KINDRED = 200
# RP3beta's exponents.
WALK_SHARPNESS = 0.7
POPULARITY_DISCOUNT = 0.3


class Curated(NamedTuple):
    expert: str
    papers: Ints  # in the curator's order
    is_followed: bool


@dataclass(frozen=True)
class Taste:
    catalogue: Catalogue
    community: Community
    member: Member

    @cached_property
    def unread(self) -> Mask:
        papers = self.member.evidence.papers
        unread = self.catalogue.recommendable.copy()
        unread[papers[papers < len(unread)]] = False
        return unread

    @cached_property
    def seeds(self) -> Evidence:
        """The weightiest of the papers that the reader liked."""
        papers, weights = self.member.evidence
        kept = best(weights * self.catalogue.knows(papers), MOST_SEEDS)
        return Evidence(papers[kept], weights[kept])

    @cached_property
    def content(self) -> Floats:
        words = self.catalogue.words
        return words.similarities(words.query(*self.seeds))

    @cached_property
    def other_readers(self) -> Ints:
        return self.community.other_readers(self.member.reader)

    @cached_property
    def walk(self) -> Floats:
        """RP3beta: a random walk from the reader's papers to their readers to those's papers."""
        community, (papers, weights) = self.community, self.seeds
        steps = weights / (self.other_readers[papers] + 1) ** WALK_SHARPNESS
        kinship = community.liked_by_paper[papers].T @ steps.astype(np.float32)
        if self.member.reader in community.rows:
            kinship[community.rows[self.member.reader]] = 0
        kinship /= np.diff(community.liked_by_reader.indptr).clip(min=1) ** WALK_SHARPNESS
        kindred = best(kinship, MOST_KINDRED)
        reading = community.liked_by_reader[kindred]
        offers = (reading @ self.unread).astype(int)
        share = fair_share(offers)
        arrivals: Floats = reading.T @ (kinship[kindred] * (offers <= share))
        for row in kindred[offers > share]:
            offered = community.liked(row)
            arrivals[by_fit(offered[self.unread[offered]], self.content)[:share]] += kinship[row]
        return arrivals / self.other_readers.clip(min=1).astype(np.float32) ** POPULARITY_DISCOUNT
