"""A reader's interests and behaviors, and their profile type."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import TypeAlias

from tracking.maths.activity import Activity
from tracking.maths.tables import Cell, Tables, Thresholds, cells_of
from tracking.maths.visits import Opening, split_visits

CategoriesOf: TypeAlias = Callable[[int], Collection[int]]

# Pairs grow with the square, so a visit or a stand-in keeps its most read categories.
MOST_CATEGORIES = 30


class ProfileType(IntEnum):
    EMPTY = 1
    BEHAVIORS_ONLY = 2
    NESTED = 3
    OVERLAPPING = 4
    SEPARATE = 5
    INTERESTS_ONLY = 6


@dataclass(frozen=True)
class Profile:
    # The ones of the I-B vector.
    cells: frozenset[Cell] = frozenset()
    # Categories read so far; set only while there are no interests.
    stand_ins: frozenset[int] = frozenset()

    @cached_property
    def interests(self) -> frozenset[int]:
        return frozenset(first for first, second in self.cells if first == second)

    @cached_property
    def behaviors(self) -> frozenset[Cell]:
        return frozenset(cell for cell in self.cells if cell[0] != cell[1])

    @cached_property
    def behavior_categories(self) -> frozenset[int]:
        return frozenset(category for pair in self.behaviors for category in pair)

    @property
    def focus(self) -> frozenset[int]:
        return self.interests or self.stand_ins

    @cached_property
    def type(self) -> ProfileType:
        interests, paired = self.interests, self.behavior_categories
        if not interests:
            return ProfileType.BEHAVIORS_ONLY if paired else ProfileType.EMPTY
        if not paired:
            return ProfileType.INTERESTS_ONLY
        if interests <= paired or paired <= interests:
            return ProfileType.NESTED
        return ProfileType.OVERLAPPING if interests & paired else ProfileType.SEPARATE


def most_read(papers: Iterable[int], categories_of: CategoriesOf) -> frozenset[int]:
    counts = Counter(category for paper in papers for category in categories_of(paper))
    return frozenset(category for category, _ in counts.most_common(MOST_CATEGORIES))


def add_visits(
    tables: Tables,
    visits: Iterable[list[Opening]],
    *,
    rated_bad: Collection[int],
    categories_of: CategoriesOf,
    expiry: int,
) -> Tables:
    liked = ([each.paper for each in visit if each.paper not in rated_bad] for visit in visits)
    return tables.after((most_read(papers, categories_of) for papers in liked), expiry)


def library_cells(papers: Iterable[Collection[int]], thresholds: Thresholds) -> set[Cell]:
    """Cells that enough of a library's papers carry, measured against its largest category."""
    counts = Counter(cell for categories in papers for cell in cells_of(categories))
    largest = max(counts.values(), default=0)
    return {
        cell
        for cell, count in counts.items()
        if count >= thresholds.minimum_count and count / largest >= thresholds.support_for(cell)
    }


def derive_profile(
    tables: Tables, activity: Activity, *, categories_of: CategoriesOf, thresholds: Thresholds
) -> Profile:
    """What the visits show, joined by the lasting evidence of the library and of picks."""
    rated_bad = activity.rated_bad
    kept = library_cells(map(categories_of, activity.library - rated_bad), thresholds)
    picked = {(category, category) for category in activity.picked}
    profile = Profile(frozenset(tables.frequent(thresholds) | kept | picked))
    if profile.interests:
        return profile
    return Profile(profile.cells, most_read(sorted(activity.papers - rated_bad), categories_of))


def count_profile(
    activity: Activity, categories_of: CategoriesOf, thresholds: Thresholds
) -> Profile:
    """The profile from a count of the whole history, where there are no stored tables."""
    tables = add_visits(
        Tables(),
        split_visits(activity.openings),
        rated_bad=activity.rated_bad,
        categories_of=categories_of,
        expiry=thresholds.expiry,
    )
    return derive_profile(tables, activity, categories_of=categories_of, thresholds=thresholds)
