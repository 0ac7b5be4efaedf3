import pytest
from hypothesis import given
from hypothesis import strategies as st

from portal.uploads.links import read_links

SICI = "10.1002/(sici)1097-4571(199009)41:6<391::aid-asi1>3.0.co;2-9"
SPELLINGS = {
    "1706.03762": "1706.03762",
    "arXiv: 1706.03762v5": "1706.03762",
    "<https://arxiv.org/pdf/1706.03762v2.pdf>": "1706.03762",
    "https://arxiv.org/abs/1706.03762?context=cs": "1706.03762",
    "https://doi.org/10.48550/arXiv.1706.03762": "1706.03762",
    "hep-th/9711200": "hep-th/9711200",
    "(DOI 10.1038/Nature14539).": "10.1038/nature14539",
    "https://doi.org/10.1038%2Fnature14539": "10.1038/nature14539",
    "https://link.springer.com/article/10.1007/BF00994018#citeas": "10.1007/bf00994018",
    "https://www.biorxiv.org/content/10.1101/622803v4.full.pdf": "10.1101/622803",
    SICI: SICI,
}


@pytest.mark.parametrize(("text", "value"), SPELLINGS.items())
def test_spellings(text, value):
    assert [found for _, found in read_links(text).names] == [value]


@given(
    st.lists(st.sampled_from(list(SPELLINGS)), min_size=1),
    st.sampled_from([" ", ",", ", ", ";", "\r\n", "\t", " and ", "\n- ", "\n2. ", " | "]),
)
def test_any_separation_gives_the_same_links(spellings, separator):
    pasted = read_links(separator.join(spellings))
    assert {value for _, value in pasted.names} == {SPELLINGS[text] for text in spellings}
    assert not pasted.not_understood


def test_the_rest_is_listed_back():
    pasted = read_links("1706.03762 https://example.org/paper\n\nthat one on cats")
    assert pasted.not_understood == ["https://example.org/paper", "that one on cats"]
