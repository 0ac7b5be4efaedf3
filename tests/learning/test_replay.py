from portal.index.catalogue import current_catalogue
from recommender.evaluation.measuring import recommendations
from recommender.maths.neighbours import NearestNeighbours
from recommender.maths.replay import Replay
from recommender.maths.splitting import split_history
from tests.lab import ids, paper
from tracking.maths.activity import Activity, Rated
from tracking.maths.tables import Thresholds
from tracking.maths.visits import Opening
from tracking.reading.activity import load_activity

DAY = 24 * 3600


def daily(papers, start=0, seconds=60):
    return Activity([Opening(p, day * DAY, seconds) for day, p in enumerate(papers, start)])


def test_the_latest_reading_is_hidden_at_one_moment_for_everyone():
    split = split_history({1: daily(range(10)), 2: daily(range(5))})
    assert split.cut == 6 * DAY
    assert {reader: set(gains) for reader, gains in split.hidden.items()} == {1: {7, 8, 9}}


def test_a_hidden_paper_leaves_views_library_and_ratings():
    activity = daily(range(10))
    activity.library.add(9)
    activity.ratings[9] = Rated("good", None)
    assert split_history({1: activity}).visible[1].papers == set(range(8))


def test_later_acts_on_a_visible_paper_are_hidden_too():
    activity = daily([*range(10), 0])
    activity.ratings[1] = Rated("good", 20 * DAY)
    assert split_history({1: activity}).visible[1] == daily(range(8))


def test_gains_follow_view_time_and_ratings():
    activity = daily(range(20), seconds=0)
    activity.openings[17] = Opening(17, 17 * DAY, 60)
    activity.ratings = {18: Rated("good", None), 19: Rated("bad", None)}
    gains = split_history({1: activity}).hidden[1]
    assert gains[19] < 0 < gains[16] < gains[17] < gains[18]


def test_without_times_a_seeded_fifth_is_hidden():
    activities = {1: Activity(library=set(range(50)))}
    split = split_history(activities)
    assert (split.cut, len(split.hidden[1])) == (None, 10)
    assert split.visible[1].papers == set(range(50)) - split.hidden[1].keys()
    assert split == split_history(activities) != split_history(activities, seed=1)


def test_reading_stamped_with_one_time_is_sampled():
    split = split_history({1: Activity([Opening(p, DAY, 0) for p in range(10)])})
    assert (split.cut, len(split.hidden[1])) == (None, 2)


def test_a_newcomer_gets_a_later_cut():
    activities = {1: daily(range(100)), 2: daily(range(10), start=95)}
    assert 2 not in split_history(activities).hidden
    assert set(split_history(activities, focus=[2]).hidden[2]) == {8, 9}


def test_changing_what_is_hidden_changes_no_list(lab):
    def lists(later_topic):
        activities = {}
        for n, reader in enumerate(lab):
            read = ids("stars", *range(n, n + 16)) + ids(later_topic, *range(40, 44))
            activities[reader.pk] = daily([paper(public_id).pk for public_id in read])
        split = split_history(activities)
        assert all(len(split.hidden[reader]) == 4 for reader in activities)
        return list(recommendations(current_catalogue(), split, Thresholds(), list(activities)))

    one = lists("robots")
    assert any(papers for *_, papers in one)
    assert one == lists("primes")


def test_a_replay_without_times_offers_nothing_new(lab):
    split = split_history(load_activity([reader.pk for reader in lab]))
    rankings = Replay(current_catalogue(), split, Thresholds(), None).rankings(lab[0].pk)
    assert rankings["kindred"]
    assert not rankings["new-for-you"]


def test_nearest_neighbours_prefer_the_closer_readers_papers(lab):
    libraries = {1: {1, 2, 3}, 2: {1, 2, 3, 4}, 3: {1, 5}, 4: {6}}
    activities = {reader: Activity(library=papers) for reader, papers in libraries.items()}
    everything = current_catalogue().recommendable | True
    assert NearestNeighbours(activities, everything).recommend(1, 20) == [4, 5]
