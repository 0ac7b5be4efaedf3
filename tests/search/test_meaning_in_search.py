import pytest

from portal.meaning.models import EmbeddingModel
from portal.meaning.storing import embed_papers, publish
from portal.search.readiness import catch_up
from portal.search.searching import Filters, search_papers
from portal.search.similar import similar_papers
from tests.support import make_paper

TITLES = [
    "Myocardial infarction in older patients",
    "Surviving a heart attack",
    "Bounds on prime gaps",
    "Jets of radio quasars",
    "Compiling functional languages",
    "Inflation and interest rates",
]


@pytest.fixture
def keys(model):
    keys = [make_paper(title).pk for title in TITLES]
    stored = EmbeddingModel.current()
    embed_papers(stored, keys, threads=1)
    publish(stored)
    catch_up()
    return keys


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("heart attack", [1, 0]),
        ('"heart attack"', [1]),
        ("heart attack -older", [1]),
        ('"older patients" heart attack', [0]),
        ("xqzvw kjhgfd", []),
    ],
)
def test_meaning_follows_exact_matches_and_obeys_the_syntax(reader, keys, text, expected):
    assert search_papers(reader, text, Filters(), 10) == [keys[place] for place in expected]


def test_meaning_obeys_filters(reader, keys):
    assert search_papers(reader, "heart attack", Filters(author="Noether"), 10) == []


def test_a_match_without_a_vector_is_kept(reader, keys):
    newest = make_paper("Quasars")
    assert search_papers(reader, "quasars", Filters(), 10) == [newest.pk, keys[3]]


def test_similar_papers_need_share_no_word(reader, keys):
    paper = make_paper("Cardiac arrest")
    embed_papers(EmbeddingModel.current(), [paper.pk], threads=1)
    publish(EmbeddingModel.current())
    catch_up()
    assert similar_papers(reader, paper, 1) == [keys[1]]
