"""What both families of clusters promise."""

import numpy as np
import pytest

from recommender.maths.yoda.navigation import NavigationClusters
from recommender.maths.yoda.rating_clusters import RatingClusters
from tests.yoda.planted import advice, keeping, shelves
from tracking.maths.activity import Activity

pytestmark = pytest.mark.parametrize("expert", [NavigationClusters, RatingClusters])

LIBRARIES = {
    shelf + seat: keeping([shelf, shelf + 1, shelf + 10 + seat])
    for shelf in (0, 100, 200)
    for seat in range(5)
}


def test_imported_libraries_are_enough(expert):
    papers = advice(expert, LIBRARIES, keeping([100]), count=6)
    assert next(iter(papers)) == 101
    assert set(papers) == {101, *range(110, 115)}
    assert all(0 < preference <= 1 for preference in papers.values())


@pytest.mark.parametrize("activities", [{}, {reader: Activity() for reader in range(5)}])
def test_a_site_with_no_reading_gives_no_advice(expert, activities):
    assert not advice(expert, activities, keeping([1]))


@pytest.mark.parametrize("activity", [Activity(), keeping([5000])])
def test_a_reader_with_no_known_paper_gets_no_advice(expert, activity):
    assert not advice(expert, LIBRARIES, activity)


def test_a_list_needs_three_readers_besides_the_one_served(expert):
    three = {reader: LIBRARIES[reader] for reader in range(3)}
    assert not advice(expert, three, keeping([0]), reader=0)
    assert advice(expert, three, keeping([0]))


def test_a_list_is_not_one_colleagues_history(expert):
    activities = {reader: LIBRARIES[reader] for reader in range(3)}
    activities[3] = keeping([0, *range(20, 70)])
    papers = advice(expert, activities, keeping([0]), count=20)
    assert 1 <= len(papers.keys() & activities[3].library) <= 2


@pytest.mark.parametrize("papers", [200, 400])
def test_the_catalogue_may_change_after_the_fit(expert, papers):
    assert 101 in advice(expert, LIBRARIES, keeping([100, 200, 350]), later=shelves(papers))


def test_a_fit_is_repeatable_and_numeric(expert):
    first = expert.fit(LIBRARIES, shelves())
    second = expert.fit(dict(reversed(LIBRARIES.items())), shelves())
    np.testing.assert_equal(first, second)
    assert {array.dtype.kind for array in first.values()} == {"i", "f"}
