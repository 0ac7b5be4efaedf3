import numpy as np
import pytest
from scipy import sparse

from recommender.maths.yoda.favourites import favourite_values, preferences
from recommender.maths.yoda.navigation import NavigationClusters
from tests.yoda.planted import advice, catalogue_of, keeping, shelves, visiting
from tracking.maths.feature_matrices import Visit

HIGH, MEDIUM, LOW = 1, 0.75, 0.5
FOUR = {seat: visiting([1, 2, 10 + seat]) for seat in range(4)}


def test_example_4_1():
    rock = sparse.csr_array([[HIGH], [HIGH], [LOW], [MEDIUM], [HIGH], [HIGH]])
    assert favourite_values(rock).tolist() == [HIGH]


def test_example_4_2():
    item = sparse.csr_array([[LOW, LOW, LOW, HIGH, LOW]])
    assert preferences(np.array([HIGH, HIGH, MEDIUM, MEDIUM, LOW]), item).tolist() == [0.75]


def test_only_papers_with_a_property_vote_and_ties_go_up():
    browsed = sparse.csr_array([[LOW, MEDIUM, 0], [0, HIGH, 0], [0, 0, 0]])
    assert favourite_values(browsed).tolist() == [LOW, HIGH, 0]


def test_the_first_paper_of_the_latest_visit_places_a_reader():
    activities = FOUR | {10 + seat: visiting([101, 110 + seat]) for seat in range(6)}
    assert next(iter(advice(NavigationClusters, activities, visiting([5], [150])))) == 101


def test_order_tells_visits_to_the_same_categories_apart():
    activities = {seat: visiting([1, 101] if seat < 5 else [102, 2]) for seat in range(10)}
    assert set(advice(NavigationClusters, activities, visiting([50, 150]), count=2)) == {1, 101}
    assert set(advice(NavigationClusters, activities, visiting([150, 50]), count=2)) == {2, 102}


def test_ties_go_to_the_clusters_reading_and_then_to_the_newest():
    papers = list(advice(NavigationClusters, FOUR, visiting([1]), count=7))
    assert papers == [2, 13, 12, 11, 10, 99, 98]


def test_a_visit_is_close_to_libraries_on_the_same_subject():
    libraries = {seat: keeping([1, 10 + seat]) for seat in range(4)}
    assert advice(NavigationClusters, libraries, visiting([5, 6]))[1] == pytest.approx(1)


def test_a_reader_with_thousands_of_visits_counts_once():
    activities = FOUR | {9: visiting(*[[200 + day % 100] for day in range(3000)])}
    clusters = NavigationClusters(NavigationClusters.fit(activities, shelves()))
    assert clusters.closeness(Visit([5], [30]), shelves()) == pytest.approx([0.8])
    assert max(advice(NavigationClusters, activities, visiting([5, 205]), count=200)) < 100


def test_papers_without_categories_make_no_clusters():
    assert NavigationClusters.fit(FOUR, catalogue_of(np.zeros((300, 0)))) == {}
