"""What experts need to know of a reader, each part worked out at most once."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import NamedTuple

import numpy as np

from portal.maths.anonymity import FEWEST_CONTRIBUTORS, by_fit, fair_share
from portal.maths.arrays import Floats, Ints, Mask, best, scaled
from portal.maths.catalogue import Catalogue
from portal.maths.word_index import QUERY_TERMS
from recommender.maths.community import Community, Member
from recommender.maths.interests import separate_interests
from recommender.maths.lessons import Lessons
from recommender.maths.likeness import Comparer
from tracking.maths.activity import Activity, Evidence

MOST_SEEDS = 300
MOST_DISLIKES = 100
MOST_KINDRED = 200
NEW_FOR_DAYS = 30
# Unrelated papers are often this alike.
CHANCE_LIKENESS = 0.1
# The walk's exponents: on its steps, on a reader's kinship, and on a paper's popularity.
STEP_SHARPNESS = 0.5
KINSHIP_SHARPNESS = 1.5
POPULARITY_DISCOUNT = 0.1


class Curated(NamedTuple):
    expert: str
    papers: Ints  # in the curator's order
    is_followed: bool


@dataclass(frozen=True)
class Taste:
    """Arrays are by paper number."""

    catalogue: Catalogue
    community: Community
    lessons: Lessons
    member: Member
    activity: Activity
    curated: Sequence[Curated]

    @cached_property
    def unread(self) -> Mask:
        papers = self.member.evidence.papers
        unread = self.catalogue.recommendable.copy()
        unread[papers[papers < len(unread)]] = False
        return unread

    @cached_property
    def too_new(self) -> Mask:
        """Published lately, or after everything that anyone here has read."""
        published = self.catalogue.published
        lately = datetime.now(UTC).toordinal() - NEW_FOR_DAYS
        latest_read = int(published[self.community.readers_of_each > 0].max(initial=1))
        return published > min(lately, latest_read)

    @cached_property
    def seeds(self) -> Evidence:
        """The weightiest of the papers that the reader liked."""
        return self._weightiest(self.member.evidence.weights, MOST_SEEDS)

    @cached_property
    def dislikes(self) -> Evidence:
        return self._weightiest(-self.member.evidence.weights, MOST_DISLIKES)

    @cached_property
    def to_seeds(self) -> Comparer:
        return Comparer(self.catalogue, self.seeds.papers)

    @cached_property
    def to_dislikes(self) -> Comparer:
        return Comparer(self.catalogue, self.dislikes.papers)

    @cached_property
    def interests(self) -> list[Mask]:
        alike = self.to_seeds.likeness(self.seeds.papers).overall
        return separate_interests(self.catalogue, self.seeds, alike)

    def welcome(self, papers: Ints) -> Floats:
        """From 1 down toward 0, as a paper is more like one rated bad than like any other read."""
        disliked, strengths = self.dislikes
        if not len(disliked) or not len(papers):
            return np.ones(len(papers), np.float32)
        bad = (self.to_dislikes.likeness(papers).overall * np.sqrt(strengths)).max(
            axis=1, initial=0
        )
        good = self.to_seeds.likeness(papers).overall.max(axis=1, initial=0)
        welcome: Floats = 1 - (bad / (bad + good + CHANCE_LIKENESS)) ** 2
        return welcome

    @cached_property
    def by_words(self) -> Floats:
        return self.words_like(self.seeds)

    @cached_property
    def content(self) -> Floats:
        return self.content_like(self.seeds, self.by_words)

    def words_like(self, papers: Evidence, most_terms: int = QUERY_TERMS[1]) -> Floats:
        """Every paper's cosine to the weighted sum of these."""
        query = self.catalogue.words.query(*papers, most_terms)
        length = max(float(np.linalg.norm(query.weights)), 1e-9)
        return self.catalogue.words.similarities(query) / length

    def content_like(self, papers: Evidence, by_words: Floats) -> Floats:
        """Words and meaning in equal parts; words alone for a paper that has no vector yet."""
        meaning, by_words = self.catalogue.meaning, scaled(by_words * self.unread)
        if not meaning.embedded[papers.papers].any():
            return by_words
        by_meaning = meaning.similarities(papers.weights @ meaning.vectors(papers.papers))
        both = (by_words + scaled(by_meaning.clip(min=0) * self.unread)) / 2
        return np.where(meaning.embedded, both, by_words)

    @cached_property
    def other_readers(self) -> Ints:
        return self.community.other_readers(self.member.reader)

    @cached_property
    def nameless_readers(self) -> Ints:
        """Other readers, not counting one or two whom the count would give away."""
        readers = self.other_readers
        return readers * ((readers >= FEWEST_CONTRIBUTORS) | (self.walk > 0))

    @cached_property
    def walk(self) -> Floats:
        """RP3beta: a random walk from the reader's papers to their readers, and on to theirs."""
        community, (papers, weights) = self.community, self.seeds
        steps = weights / (self.other_readers[papers] + 1) ** STEP_SHARPNESS
        kinship = community.liked_by_paper[papers].T @ steps.astype(np.float32)
        if self.member.reader in community.rows:
            kinship[community.rows[self.member.reader]] = 0
        # A step out of a reader is shared among their papers, so reading more adds no weight.
        kinship /= np.diff(community.liked_by_reader.indptr).clip(min=1) ** STEP_SHARPNESS
        kinship **= KINSHIP_SHARPNESS
        kindred = best(kinship, MOST_KINDRED)
        if len(kindred):
            # Copying someone's reading must not buy more say than all their other kindred have.
            kinship[kindred[0]] = min(kinship[kindred[0]], kinship[kindred[1:]].sum())
        reading = community.liked_by_reader[kindred]
        offers = (reading @ self.unread).astype(int)
        share = fair_share(offers)
        arrivals: Floats = reading.T @ (kinship[kindred] * (offers <= share))
        for row in kindred[offers > share]:
            offered = community.liked(row)
            arrivals[by_fit(offered[self.unread[offered]], self.content)[:share]] += kinship[row]
        reached = np.flatnonzero(arrivals)
        arrivals[reached] *= self.unread[reached]
        arrivals[reached] /= self.other_readers[reached].clip(min=1) ** POPULARITY_DISCOUNT
        return arrivals

    def _weightiest(self, weights: Floats, count: int) -> Evidence:
        papers = self.member.evidence.papers
        kept = best(weights * self.catalogue.knows(papers), count)
        return Evidence(papers[kept], weights[kept])
