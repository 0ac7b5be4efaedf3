from hypothesis import given
from hypothesis import strategies as st

from portal.maths.topics_naming import name_topics


def test_names_keep_acronyms_and_skip_markup_and_fillers():
    folding = ["A Study of RNA Folding in $\\alpha$", "RNA folding: a study of $\\alpha$"]
    assert name_topics([folding, ["Coral reefs", "CORAL REEFS"]]) == ["RNA folding", "Coral reefs"]


@given(st.lists(st.lists(st.text("ab Z-$é,", max_size=12), max_size=5), max_size=4))
def test_no_two_topics_share_a_name(titles):
    names = name_topics(titles)
    assert len(names) == len(titles)
    assert all(names.count(name) == 1 for name in names if name)
