import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from portal.maths.meaning_index import MeaningBlock, MeaningIndex
from portal.maths.sketches import sketch
from portal.maths.whitening import Whitening


@given(st.lists(st.booleans(), max_size=30), st.integers(1, 30))
def test_blocks_answer_as_one_matrix_would(flags, cut):
    embedded = np.array(flags, bool)
    raw = np.random.default_rng(0).normal(size=(len(flags), 8))
    whitening = Whitening.fit(raw[embedded])
    parts = np.split(np.flatnonzero(embedded), [cut // 2])
    index = MeaningIndex(
        len(flags), [MeaningBlock(p, v := whitening(raw[p]), sketch(v)) for p in parts], whitening
    )
    vectors = index.vectors(np.arange(len(flags)))
    assert np.allclose(np.linalg.norm(vectors, axis=1), embedded, atol=1e-5)
    assert np.allclose(vectors[embedded], index.whiten(raw)[embedded], atol=1e-5)
    assert np.allclose([index.similarities(v) for v in vectors], vectors @ vectors.T, atol=1e-5)


def test_an_index_with_no_vectors_scores_nothing():
    index = MeaningIndex.empty(3)
    assert index.dimensions == 0
    assert index.similarities(index.whiten(np.ones(384))).tolist() == [0, 0, 0]


@pytest.mark.parametrize("count", [5, 200, 3000])
def test_topics_stay_apart_in_a_catalogue_of_any_size(count):
    random = np.random.default_rng(0)
    topic = np.arange(count) % max(2, count // 10)
    shared = 2 * random.normal(size=384)
    raw = shared + random.normal(size=(count, 384))[topic] + random.normal(size=(count, 384))
    index = MeaningIndex.of(raw, np.ones(count, bool))
    scores = index.similarities(index.vectors(np.array([0]))[0])
    assert scores[topic == 0].min() > scores[topic != 0].max()


def test_whitening_is_symmetric_and_damps_the_loudest_direction():
    raw = np.random.default_rng(0).normal(size=(2000, 8)) * [5, 1, 1, 1, 1, 1, 1, 1]
    whitening = Whitening.fit(raw)
    spread = whitening(raw).std(axis=0)
    assert np.allclose(whitening.matrix, whitening.matrix.T, atol=1e-6)
    assert spread.max() < 2 * spread.min()
