from recommender.maths.yoda.rating_clusters import RatingClusters
from tests.yoda.planted import advice, rating

CAMPS = {seat: rating([1, 2, 3], bad=[4, 5, 6]) for seat in range(5)} | {
    seat: rating([4, 5, 6], bad=[1, 2, 3]) for seat in range(5, 10)
}


def test_readers_of_the_same_papers_are_split_by_their_verdicts():
    assert set(advice(RatingClusters, CAMPS, rating([1]))) == {2, 3}
    assert set(advice(RatingClusters, CAMPS, rating(bad=[1]))) == {4, 5, 6}


def test_more_agreement_gives_a_higher_preference():
    slight = advice(RatingClusters, CAMPS, rating([1]))
    strong = advice(RatingClusters, CAMPS, rating([1, 2], bad=[4, 5]))
    assert strong[3] > slight[3]


def test_a_paper_that_most_members_rated_bad_is_left_out():
    activities = {seat: rating([1, 2], bad=[7]) for seat in range(4)} | {4: rating([1, 2, 7])}
    assert set(advice(RatingClusters, activities, rating([1]))) == {2}


def test_a_readers_own_stored_ratings_are_not_advice():
    activities = CAMPS | {0: rating([1, 2, 3, 50], bad=[4, 5, 6])}
    assert set(advice(RatingClusters, activities, rating([1]), reader=0)) == {2, 3}
