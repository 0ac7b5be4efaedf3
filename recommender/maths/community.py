"""The site's readers, as ranking sees them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from portal.maths.arrays import Ints, Sparse, best
from recommender.maths.clustering import Clustering
from tracking.maths.activity import Evidence
from tracking.maths.profiles import Profile
from tracking.maths.tables import Cell

# However much one reader opens, only their weightiest papers reach the others.
MOST_CONTRIBUTED = 1000


@dataclass(frozen=True)
class Member:
    reader: int
    evidence: Evidence
    profile: Profile
    cluster: int
    contributes: bool

    @cached_property
    def contribution(self) -> Ints:
        """The papers, ascending, that count in other readers' lists."""
        papers, weights = self.evidence
        return papers[np.sort(best(weights * self.contributes, MOST_CONTRIBUTED))]

    @cached_property
    def cells(self) -> frozenset[Cell]:
        """The I-B vector's ones, with stand-ins as interests."""
        return self.profile.cells | {(category, category) for category in self.profile.stand_ins}


class Roster:
    """The members and their clusters, changed one reader at a time."""

    def __init__(self) -> None:
        self.members: dict[int, Member] = {}
        self._clustering = Clustering()
        self._community: Community | None = None

    def put(self, member: Member) -> None:
        self._remove(member.reader)
        self.members[member.reader] = member
        self._clustering.join(member.cluster, member.profile)
        self._community = None

    def place(
        self,
        reader: int,
        evidence: Evidence,
        profile: Profile,
        delta: float,
        *,
        contributes: bool = True,
    ) -> Member:
        """A reader whose I-B vector changed leaves their cluster and is placed afresh."""
        before = self.members.get(reader)
        if before and before.profile.cells == profile.cells:
            cluster = before.cluster
        else:
            self._remove(reader)
            cluster = self._clustering.choose(profile, delta)
        self.put(Member(reader, evidence, profile, cluster, contributes))
        return self.members[reader]

    def community(self, papers: int) -> Community:
        if self._community is None or self._community.papers != papers:
            self._community = Community([self.members[r] for r in sorted(self.members)], papers)
        return self._community

    def _remove(self, reader: int) -> None:
        if member := self.members.pop(reader, None):
            self._clustering.leave(member.cluster, member.profile)


class Community:
    """Members as arrays, for a catalogue of a given size."""

    def __init__(self, members: list[Member], papers: int) -> None:
        self.members = members
        self.papers = papers
        self.rows = {member.reader: row for row, member in enumerate(members)}

    def prepare(self) -> None:
        """Work out now the parts whose cost grows with the site."""
        _ = self.readers_of_each, self._holders, self._cell_counts, self._clusters

    @cached_property
    def liked_by_reader(self) -> Sparse:
        """Members × papers, with a 1 where the member read the paper and did not rate it bad.

        The row of a member who does not contribute is empty.
        """
        liked = [member.contribution for member in self.members]
        liked = [papers[: np.searchsorted(papers, self.papers)] for papers in liked]
        papers = np.concatenate([np.zeros(0, np.int32), *liked])
        starts = np.cumsum([0, *map(len, liked)], dtype=np.int32)
        ones = np.ones(len(papers), np.float32)
        return sparse.csr_array((ones, papers, starts), (len(liked), self.papers))

    @cached_property
    def liked_by_paper(self) -> Sparse:
        return self.liked_by_reader.T.tocsr()

    @cached_property
    def readers_of_each(self) -> Ints:
        counts: Ints = np.diff(self.liked_by_paper.indptr)
        return counts

    def liked(self, row: int) -> Ints:
        start, end = self.liked_by_reader.indptr[row : row + 2]
        papers: Ints = self.liked_by_reader.indices[start:end]
        return papers

    def other_readers(self, reader: int) -> Ints:
        """How many readers of each paper there are, besides this one."""
        counts = self.readers_of_each.copy()
        if reader in self.rows:
            counts[self.liked(self.rows[reader])] -= 1
        return counts

    @property
    def cells(self) -> Iterable[Cell]:
        """Every interest and behavior that some member has."""
        return self._holders.keys()

    def overlaps(self, cells: Iterable[Cell]) -> Ints:
        """How many of the cells each member has."""
        counts = np.zeros(len(self.members), np.int32)
        for cell in cells:
            if cell in self._holders:
                counts[self._holders[cell]] += 1
        return counts

    def nearest_first(self, subject: Member) -> Ints:
        """Other members' rows: cluster-mates first, then by distance between I-B vectors."""
        distances = self._cell_counts - 2 * self.overlaps(subject.cells)
        order = np.lexsort((distances, self._clusters != subject.cluster))
        others: Ints = order[order != self.rows.get(subject.reader, -1)]
        return others

    @cached_property
    def _holders(self) -> dict[Cell, Ints]:
        holders = defaultdict(list)
        for row, member in enumerate(self.members):
            for cell in member.cells if member.contributes else ():
                holders[cell].append(row)
        return {cell: np.array(rows) for cell, rows in holders.items()}

    @cached_property
    def _cell_counts(self) -> Ints:
        return np.array([len(member.cells) for member in self.members], np.int32)

    @cached_property
    def _clusters(self) -> Ints:
        return np.array([member.cluster for member in self.members], np.int32)
