"""This process's view of the readers, kept in step with the database."""

from collections.abc import Collection, Iterator
from typing import NamedTuple
from uuid import UUID

import numpy as np
from django.db import transaction
from more_itertools import chunked

from portal.accounts.models import Reader
from portal.maths.catalogue import Catalogue
from portal.revisions.models import Revision
from recommender.community.models import MEMBERS, Membership
from recommender.maths.community import Member, Roster
from tracking.maths.activity import Evidence
from tracking.maths.profiles import Profile
from tracking.mining.mining import mine_profiles
from tracking.mining.models import MinedTables, MiningThresholds
from tracking.reading.activity import load_activity

BATCH_SIZE = 50

_loaded: tuple[UUID, int, Roster] | None = None


class Mined(NamedTuple):
    reader: int
    evidence: Evidence
    profile: Profile
    contributes: bool

    def matches(self, member: Member | None) -> bool:
        return (
            member is not None
            and (member.profile, member.contributes) == (self.profile, self.contributes)
            and all(map(np.array_equal, member.evidence, self.evidence))
        )

    def place(self, roster: Roster, delta: float) -> Member:
        reader, evidence, profile, contributes = self
        return roster.place(reader, evidence, profile, delta, contributes=contributes)


def current_roster() -> Roster:
    global _loaded
    revision = Revision.current(MEMBERS)
    epoch, number, roster = _loaded or (None, 0, Roster())
    if epoch != revision.epoch:
        number, roster = -1, Roster()
    if number != revision.number:
        for membership in Membership.objects.filter(revision__gt=number).iterator():
            roster.put(member_of(membership))
    _loaded = revision.epoch, revision.number, roster
    return roster


def update_members(reader_ids: Collection[int], catalogue: Catalogue) -> None:
    """Mine the readers' new activity, and move those whose profiles changed."""
    global _loaded
    delta = MiningThresholds.current().cluster_distance
    for batch in _mine(reader_ids, catalogue):
        members = current_roster().members
        changed = [mined for mined in batch if not mined.matches(members.get(mined.reader))]
        if not changed:
            continue
        try:
            with transaction.atomic():
                # The counter's lock makes workers take turns, each seeing the other's centroids.
                revision = Revision.advance(MEMBERS)
                roster = current_roster()
                _store([mined.place(roster, delta) for mined in changed], revision)
        except BaseException:
            # The roster now holds changes that the database does not.
            _loaded = None
            raise


def rebuild_members(catalogue: Catalogue) -> None:
    """Recount every reader, cluster them in order of joining, and swap the result in whole."""
    MinedTables.objects.all().delete()
    delta = MiningThresholds.current().cluster_distance
    roster = Roster()
    for batch in _mine(all_reader_ids(), catalogue):
        for mined in batch:
            mined.place(roster, delta)
    with transaction.atomic():
        revision = Revision.advance(MEMBERS)
        Membership.objects.all().delete()
        _store([roster.members[r] for r in all_reader_ids() if r in roster.members], revision)
        Revision.start_epoch(MEMBERS)


def all_reader_ids() -> list[int]:
    return list(Reader.objects.order_by("pk").values_list("pk", flat=True))


def _mine(reader_ids: Collection[int], catalogue: Catalogue) -> Iterator[list[Mined]]:
    thresholds = MiningThresholds.current().values()
    for batch in chunked(sorted(reader_ids), BATCH_SIZE):
        readers = Reader.objects.filter(pk__in=batch).order_by("pk")
        activities = load_activity(list(readers.values_list("pk", flat=True)))
        profiles = mine_profiles(activities, catalogue.categories, thresholds)
        yield [
            Mined(reader, done.evidence(), profiles[reader], done.contributes)
            for reader, done in activities.items()
        ]


def _store(members: list[Member], revision: int) -> None:
    Membership.objects.bulk_create(
        [_membership(member, revision) for member in members],
        update_conflicts=True,
        unique_fields=["reader"],
        update_fields=[f.name for f in Membership._meta.concrete_fields if not f.primary_key],
    )


def _membership(member: Member, revision: int) -> Membership:
    return Membership(
        reader_id=member.reader,
        papers=member.evidence.papers.astype("<i4").tobytes(),
        weights=member.evidence.weights.astype("<f4").tobytes(),
        cells=sorted(member.profile.cells),
        stand_ins=sorted(member.profile.stand_ins),
        profile_type=member.profile.type,
        cluster=member.cluster,
        contributes=member.contributes,
        revision=revision,
    )


def member_of(stored: Membership) -> Member:
    return Member(
        stored.reader_id,
        Evidence(np.frombuffer(stored.papers, "<i4"), np.frombuffer(stored.weights, "<f4")),
        Profile(frozenset((a, b) for a, b in stored.cells), frozenset(stored.stand_ins)),
        stored.cluster,
        stored.contributes,
    )
