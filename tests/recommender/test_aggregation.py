from itertools import count, islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recommender.maths.aggregation import aggregate

experts = st.dictionaries(
    st.sampled_from("abcdef"),
    st.tuples(st.integers(0, 7), st.dictionaries(st.integers(0, 20), st.floats(0, 1))),
)


@given(experts, st.integers(1, 25))
def test_the_early_stop_equals_the_naive_form(drawn, length):
    lists = {e: sorted(p.items(), key=lambda item: -item[1]) for e, (_, p) in drawn.items()}
    confidences = {expert: term for expert, (term, _) in drawn.items()}
    naive = {}
    for term, preferences in drawn.values():
        for paper, preference in preferences.items() if term else ():
            naive[paper] = max(naive.get(paper, 0), term / 7 * preference)
    chosen = list(islice(aggregate(lists, confidences), length))
    assert [c.preference for c in chosen] == pytest.approx(sorted(naive.values())[::-1][:length])
    assert [c.preference for c in chosen] == pytest.approx([naive[c.paper] for c in chosen])
    assert len({choice.paper for choice in chosen}) == len(chosen)


def test_lists_are_read_no_further_than_needed():
    endless = ((paper, 1 / paper) for paper in count(1))
    assert [c.paper for c in islice(aggregate({"a": endless}, {"a": 7}), 3)] == [1, 2, 3]


def test_the_winning_expert_is_the_explanation():
    lists = {"trusted": [(1, 0.5)], "doubted": [(1, 1.0)]}
    assert next(aggregate(lists, {"trusted": 7, "doubted": 2})).expert == "trusted"
