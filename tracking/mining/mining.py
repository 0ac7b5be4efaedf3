"""Bringing readers' tables up to date, and deriving their profiles."""

from bisect import bisect_left
from collections.abc import Mapping
from functools import partial
from zlib import crc32

import numpy as np

from portal.maths.categories import Categories
from tracking.maths.activity import Activity
from tracking.maths.profiles import Profile, add_visits, derive_profile
from tracking.maths.tables import Row, Tables, Thresholds
from tracking.maths.visits import Opening, split_visits
from tracking.mining.models import MinedTables


def mine_profiles(
    activities: Mapping[int, Activity], categories: Categories, thresholds: Thresholds
) -> dict[int, Profile]:
    """Count each reader's new visits into their stored tables; the open one counts for now."""
    stored = MinedTables.objects.in_bulk(activities)
    profiles, changed = {}, []
    for reader, activity in activities.items():
        mined = stored.get(reader) or MinedTables(reader_id=reader)
        basis_before = mined.basis
        tables = _advance(mined, activity, categories, thresholds.expiry)
        if mined.basis != basis_before:
            changed.append(mined)
        profiles[reader] = derive_profile(
            tables, activity, categories_of=categories.of, thresholds=thresholds
        )
    MinedTables.objects.bulk_create(
        changed,
        update_conflicts=True,
        unique_fields=["reader"],
        update_fields=["visits", "rows", "open_since", "basis"],
    )
    return profiles


def _advance(mined: MinedTables, activity: Activity, categories: Categories, expiry: int) -> Tables:
    rated_bad = activity.rated_bad
    count = partial(add_visits, rated_bad=rated_bad, categories_of=categories.of, expiry=expiry)
    counted = bisect_left(activity.openings, mined.open_since, key=lambda opening: opening.at)
    tables = Tables(mined.visits, {(a, b): Row(*row) for a, b, *row in mined.rows})
    if mined.basis != _basis(activity.openings[:counted], rated_bad, categories, expiry):
        # History was imported or removed, a paper in it was rated bad or recategorised, or
        # λ changed.
        counted, tables = 0, Tables()
    visits = split_visits(activity.openings[counted:])
    ended, still_open = visits[:-1], visits[-1:]
    tables = count(tables, ended)
    counted += sum(map(len, ended))
    mined.visits = tables.current
    mined.rows = [[*cell, *row] for cell, row in tables.rows.items()]
    if still_open:
        mined.open_since = still_open[0][0].at
    mined.basis = _basis(activity.openings[:counted], rated_bad, categories, expiry)
    return count(tables, still_open)


def _basis(
    openings: list[Opening], rated_bad: set[int], categories: Categories, expiry: int
) -> int:
    counted = np.array([o.paper for o in openings if o.paper not in rated_bad], np.int32)
    seconds = sum(opening.seconds for opening in openings)
    return crc32(f"{expiry} {len(openings)} {seconds} {categories.digest(counted)}".encode())
