"""The worked tables of Wu, Chen and Chen's slides, and incremental counting."""

from itertools import combinations_with_replacement

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tracking.maths.profiles import Profile, library_cells
from tracking.maths.tables import Tables, Thresholds

VISITS = ["ace", "bcef", "def", "bcd", "bcefg"]


def mine(visits, expiry=4):
    tables = Tables()
    for visit in visits:
        tables = tables.after([set(visit)], expiry)
    return tables


def row(tables, first, second):
    support = tables.support((first, second), minimum_count=2)
    return (*tables.rows[first, second], support and round(support * 100))


def interest_table(tables):
    return {a: row(tables, a, a) for a, b in tables.rows if a == b}


def test_interest_table_after_four_visits():
    assert interest_table(mine(VISITS[:4])) == {
        "a": (1, 1, 1, None),
        "b": (2, 4, 2, 67),
        "c": (1, 4, 3, 75),
        "d": (3, 4, 2, 100),
        "e": (1, 3, 3, 75),
        "f": (2, 3, 2, 67),
    }


def test_interest_table_after_five_visits():
    assert interest_table(mine(VISITS)) == {
        "a": (1, 1, 1, None),
        "b": (2, 5, 3, 75),
        "c": (1, 5, 4, 80),
        "d": (3, 4, 2, 67),
        "e": (1, 5, 4, 80),
        "f": (2, 5, 3, 75),
        "g": (5, 5, 1, None),
    }


def test_behavior_table_after_four_visits():
    tables = mine(VISITS[:4])
    assert [row(tables, *pair) for pair in ["ac", "ae", "bc", "bd", "be", "bf"]] == [
        (1, 1, 1, None),
        (1, 1, 1, None),
        (2, 4, 2, 67),
        (4, 4, 1, None),
        (2, 2, 1, None),
        (2, 2, 1, None),
    ]


def test_interests_and_behaviors_after_five_visits():
    profile = Profile(frozenset(mine(VISITS).frequent(Thresholds(0.75, 0.60, 2, 4))))
    assert profile.interests == set("bcef")
    assert profile.behaviors == {("b", "c"), ("c", "e"), ("e", "f")}


def test_a_row_expires():
    assert ("a", "a") not in mine([*VISITS, "b"]).rows


@given(st.lists(st.sets(st.integers(0, 4), min_size=1), max_size=25), st.integers(1, 5))
def test_incremental_tables_equal_a_recount(visits, expiry):
    recount = {}
    for cell in combinations_with_replacement(range(5), 2):
        seen = [number for number, visit in enumerate(visits, 1) if set(cell) <= visit]
        restarts = [i for i in range(1, len(seen)) if seen[i] - 1 - seen[i - 1] > expiry]
        run = seen[max(restarts, default=0) :]
        if run and len(visits) - run[-1] <= expiry:
            recount[cell] = (run[0], run[-1], len(run))
    assert mine(visits, expiry).rows == recount


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("", 1),
        ("ab", 2),
        ("aa ab", 3),
        ("aa bb cc ab", 3),
        ("aa cc ab", 4),
        ("cc ab", 5),
        ("aa", 6),
    ],
)
def test_profile_types(cells, expected):
    assert Profile(frozenset(map(tuple, cells.split()))).type == expected


def test_a_library_with_four_equal_topics_has_four_interests():
    papers = [[topic] for topic in range(4) for _ in range(25)] + [[9], [9]]
    assert library_cells(papers, Thresholds()) == {(topic, topic) for topic in range(4)}


@given(st.lists(st.sets(st.sampled_from("abcd")), max_size=12), st.integers(1, 4))
def test_visits_counted_together_give_what_they_give_one_by_one(visits, expiry):
    assert Tables().after(visits, expiry) == mine(visits, expiry)
