from datetime import date

import pytest

from portal.search.searching import Filters, search_papers
from tests.support import make_paper


@pytest.mark.parametrize(
    "filters",
    [
        Filters(category="HEP-TH"),
        Filters(category="math"),
        Filters(author="Noether"),
        Filters(since=date(2020, 5, 1)),
        Filters(until=date(2020, 5, 1)),
    ],
)
def test_filters_apply_before_the_cut_off(reader, monkeypatch, filters):
    monkeypatch.setattr("portal.search.searching.FUSED_MATCHES", 1)
    paper = make_paper(
        "A long study of quasars",
        ["hep-th", "math.AG"],
        authors=["Emmy Noether"],
        published="2020-05-01",
    )
    for _ in range(4):
        make_paper("Quasars")
    assert search_papers(reader, "quasar", filters, 1) == [paper.pk]
    assert search_papers(reader, "", filters, 5) == [paper.pk]


@pytest.mark.parametrize("text", ["halo -axions", 'halo -"cold axion"', "halo spin -1/2"])
def test_a_minus_excludes_a_word_or_phrase(reader, text):
    paper = make_paper("Cold halo of spin 1/2")
    make_paper("Cold halo", abstract="Cold axions")
    assert search_papers(reader, text, Filters(), 5) == [paper.pk]


@pytest.mark.parametrize(
    "text",
    [
        "own/7",
        "1706.03762",
        "arXiv:1706.03762v5",
        "https://arxiv.org/pdf/1706.03762v2.pdf",
        "https://doi.org/10.1038/NATURE14539",
    ],
)
@pytest.mark.parametrize("owner", [None, "reader", "other"])
def test_a_pasted_identifier_finds_a_visible_paper(reader, other_reader, text, owner):
    paper = make_paper(
        public_id="own/7",
        arxiv_id="1706.03762",
        doi="10.1038/nature14539",
        private_to={"reader": reader, "other": other_reader}.get(owner),
    )
    assert search_papers(reader, text, Filters(), 5) == ([] if owner == "other" else [paper.pk])


def test_a_whole_title_comes_first(reader):
    paper = make_paper("The theory of games", abstract="Much else. " * 50)
    make_paper("Game theory", abstract="Game theory.")
    assert search_papers(reader, "The theory of games", Filters(), 1) == [paper.pk]
