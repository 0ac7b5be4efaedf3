import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from portal.index import blocks
from portal.index.catalogue import current_catalogue
from portal.maths.arrays import best
from portal.maths.terms import Text, term_weights
from portal.maths.word_index import Query
from portal.papers.writing import delete_papers, save_papers
from tests.support import make_paper

TITLES = ["graph colouring bounds", "graph minors", "protein folding", "protein design bounds"]


def similarities(paper):
    words = current_catalogue().words
    return words.similarities(Query((row := words.vectors(np.array([paper.pk]))).indices, row.data))


@pytest.fixture
def papers(db, monkeypatch):
    monkeypatch.setattr(blocks, "BLOCK_SIZE", 2)
    return [make_paper(title) for title in TITLES]


@given(st.lists(st.integers(-2, 9), max_size=300), st.integers(1, 6))
def test_best_is_a_sort_of_the_positive_scores(scores, count):
    expected = sorted(((s, i) for i, s in enumerate(scores) if s > 0), reverse=True)[:count]
    assert best(np.array(scores, float), count).tolist() == [index for _, index in expected]


def test_case_accents_and_punctuation_do_not_matter():
    plain = term_weights([Text("schrodinger cat", "")])
    fancy = term_weights([Text("The Schrödinger—Cat!", "")])
    assert plain.indices.tolist() == fancy.indices.tolist()


def test_the_inverted_index_gives_cosines_across_blocks(papers):
    numbers = np.array([paper.pk for paper in papers])
    cosines = current_catalogue().words.between(numbers[:1], numbers)[0]
    assert similarities(papers[0])[numbers] == pytest.approx(cosines, abs=1e-5)
    assert cosines[0] == pytest.approx(1) and cosines[1] > cosines[3] > cosines[2] == 0


def test_edits_and_deletions_reach_the_index(papers):
    assert similarities(papers[0])[papers[2].pk] == 0
    papers[2].title = "graph folding"
    save_papers([(papers[2], [])])
    delete_papers([papers[1].pk])
    scores = similarities(papers[0])
    assert scores[papers[2].pk] > 0 == scores[papers[1].pk]


@pytest.mark.parametrize("filler", [b"", b"\0", b"\x7f"])
def test_a_cache_that_is_damaged_while_mapped_is_made_again(papers, settings, filler):
    before = similarities(papers[0]).copy()
    files = list((settings.DATA_DIR / "cache").rglob("*.arrays"))
    assert files
    for file in files:
        file.write_bytes(filler * file.stat().st_size)
    assert (similarities(papers[0]) == before).all()
