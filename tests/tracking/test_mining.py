from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.django import TestCase
from scipy import sparse

from portal.accounts.models import Reader
from portal.maths.categories import Categories
from tracking.maths.activity import Activity, Rated
from tracking.maths.tables import Thresholds
from tracking.maths.visits import Opening, split_visits
from tracking.mining.mining import mine_profiles
from tracking.mining.models import MinedTables

MINUTE = 60
papers = st.integers(0, 7)
acts = st.one_of(
    st.tuples(st.just("open"), papers, st.sampled_from([1, 29, 31, 600])),
    st.tuples(st.sampled_from(["bad", "unrate", "import"]), papers, st.integers(0, 600)),
)


def categorised(categories_of):
    rows = [[category in categories_of(paper) for category in range(4)] for paper in range(8)]
    return Categories(sparse.csr_array(rows))


CATEGORIES = categorised(lambda paper: {paper % 3, paper % 4})


def test_a_visit_ends_after_thirty_idle_minutes():
    openings = [Opening(1, 0, 0), Opening(2, 29 * MINUTE, 0), Opening(3, 60 * MINUTE, 0)]
    assert [len(visit) for visit in split_visits(openings)] == [2, 1]


def test_reading_is_not_idling():
    assert len(split_visits([Opening(1, 0, 20 * MINUTE), Opening(2, 40 * MINUTE, 0)])) == 1


def test_a_first_visit_gives_stand_ins(reader):
    activity = Activity([Opening(5, 0, 0)])
    profile = mine_profiles({reader.pk: activity}, CATEGORIES, Thresholds())[reader.pk]
    assert (profile.interests, profile.focus) == (set(), {1, 2})


def test_an_update_counts_only_the_new_visits(reader):
    activity = Activity([Opening(paper, paper * 100 * MINUTE, 0) for paper in range(6)])
    mine_profiles({reader.pk: activity}, CATEGORIES, Thresholds())
    activity.openings.append(Opening(6, 600 * MINUTE, 0))
    # A recount would overwrite this.
    MinedTables.objects.update(visits=1000)
    mine_profiles({reader.pk: activity}, CATEGORIES, Thresholds())
    assert MinedTables.objects.get().visits == 1001


def test_ended_visits_follow_their_papers_categories(reader):
    activity = {reader.pk: Activity([Opening(p, p * 100 * MINUTE, 0) for p in range(6)])}
    mine_profiles(activity, CATEGORIES, Thresholds())
    assert mine_profiles(activity, categorised(lambda p: {3}), Thresholds())[reader.pk].cells == {
        (3, 3)
    }


class TestStoredTables(TestCase):
    @given(st.lists(acts, min_size=1, max_size=12))
    def test_equal_a_recount_whatever_the_reader_does(self, history):
        reader, activity, now = Reader.objects.create(username="reader").pk, Activity(), 0

        def mine():
            profile = mine_profiles({reader: activity}, CATEGORIES, Thresholds(expiry=2))
            stored = MinedTables.objects.get()
            return profile, stored.visits, sorted(stored.rows)

        for act, paper, minutes in history:
            if act == "open":
                now += minutes * MINUTE
            if act in ("open", "import"):
                activity.openings.append(Opening(paper, now if act == "open" else minutes * 60, 0))
                activity.openings.sort(key=lambda opening: opening.at)
            elif act == "bad":
                activity.ratings[paper] = Rated("bad", now)
            else:
                activity.ratings.pop(paper, None)
            incremental = mine()
        MinedTables.objects.all().delete()
        assert incremental == mine()
