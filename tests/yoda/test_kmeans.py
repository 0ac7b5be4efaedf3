import numpy as np
import pytest
from scipy import sparse

from portal.maths.kmeans import kmeans

pytestmark = pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])


def test_planted_groups_are_found(form):
    planted = np.eye(6).repeat(20, axis=0)
    rows = planted + np.random.default_rng(0).normal(0, 0.05, planted.shape)
    centroids, labels = kmeans(form(rows), 6, seed=1)
    assert centroids[labels] == pytest.approx(planted, abs=0.05)


@pytest.mark.parametrize("distinct", [0, 1, 2])
def test_there_are_no_more_clusters_than_distinct_rows(form, distinct):
    centroids, labels = kmeans(form(np.eye(2)[:distinct].repeat(3, axis=0)), 5, seed=1)
    assert len(centroids) == len(set(labels)) == distinct
