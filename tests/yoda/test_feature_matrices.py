import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.yoda.planted import rating, shelves, visiting
from tracking.maths import feature_matrices as fm

sparse_rows = st.dictionaries(st.integers(0, 11), st.floats(0.01, 1))


def described(visit):
    cells, rows = fm.feature_matrices([visit], shelves().categories)
    return dict(zip(cells.tolist(), rows.toarray()[0], strict=True))


def test_a_visit_has_hits_order_and_time_for_categories_and_pairs():
    expected = {
        (fm.HITS, 0): 1,
        (fm.HITS, 1): 1 / 2,
        (fm.ORDER, 0): 1,
        (fm.ORDER, 1): 2 / 3,
        (fm.TIME, 0): 1 / 2,
        (fm.TIME, 1): 1,
        (fm.PAIR_HITS, 0, 1): 1,
        (fm.PAIR_HITS, 1, 0): 1,
        (fm.PAIR_ORDER, 0, 1): 1,
        (fm.PAIR_ORDER, 1, 0): 2 / 3,
        (fm.PAIR_TIME, 0, 1): 7 / 8,
        (fm.PAIR_TIME, 1, 0): 1,
    }
    cells = {fm.cell(*place): value for place, value in expected.items()}
    assert described(fm.Visit([1, 101, 2], [10, 60, 20])) == pytest.approx(cells)


def test_history_without_times_is_one_visit_with_hits_only():
    (visit,) = fm.recent_visits(rating([1, 2, 101], bad=[201]))
    assert described(visit) == {fm.cell(fm.HITS, 0): 1, fm.cell(fm.HITS, 1): 0.5}


def test_papers_rated_bad_are_left_out_of_visits():
    activity = visiting([1, 2], [3])
    activity.ratings = rating(bad=[2, 3]).ratings
    assert fm.recent_visits(activity) == [fm.Visit([1], [30])]


@settings(derandomize=True, deadline=None, max_examples=50)
@given(sparse_rows, st.lists(sparse_rows, min_size=1, max_size=3))
def test_pped_equals_its_dense_form(visit, clusters):
    ours, *theirs = (np.array([row.get(i, 0.0) for i in range(12)]) for row in [visit, *clusters])
    naive = [np.sqrt(((ours - centroid) ** 2 * (ours > 0)).sum()) for centroid in theirs]
    cells, stored = np.flatnonzero(ours), np.flatnonzero(sum(theirs))
    distances = fm.pped(cells, ours[cells], stored, np.array(theirs)[:, stored])
    assert distances == pytest.approx(naive, abs=1e-5)
