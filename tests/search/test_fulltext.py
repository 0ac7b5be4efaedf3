import pytest
from hypothesis import given
from hypothesis import strategies as st

from portal.papers.models import Paper
from portal.papers.writing import delete_papers, save_papers
from portal.search.fulltext import best_matches, matching, reindex_all, unindex_papers
from portal.search.queries import parse_query
from tests.support import make_paper

pytestmark = pytest.mark.django_db


def found(text, limit=10):
    return best_matches(Paper.objects.public(), parse_query(text).condition, limit)


@pytest.mark.parametrize(
    ("query", "title", "other_title"),
    [
        ("galaxy", "Galaxies", "Galactose"),
        ("C++", "Modules in C++20", "Modules in C"),
        ("c#", "Modules in C#", "Modules in C++"),
        ("Muller", "Müller cells", "Miller cells"),
        ("MÜLLER", "Muller's ratchet", "Miller cells"),
        ("Lukasiewicz", "Łukasiewicz logic", "Logic"),
        ("NEAR(", "Near fields", "Far fields"),
        ('"dark', "Dark matter", "Light"),
        ('"dark matter"', "Dark matter", "Matter in the dark"),
        ("“dark matter”", "Dark-matter haloes", "Matter in the dark"),
        ("matter dark", "Dark matter", "Dark energy"),
        ("the theory of strings", "String theory", "The theory of games"),
        ("the", "The end", "An end"),
        ("GPT-4", "GPT-4 report", "GPT-3 in 4 steps"),
        ("学习", "深度学习方法", "习惯学"),
    ],
)
def test_finds_what_was_meant(query, title, other_title):
    paper = make_paper(title)
    make_paper(other_title)
    assert found(query) == [paper.pk]


@pytest.mark.parametrize("query", ["Noether", "invariants", "Nachrichten", "math/0503066"])
def test_looks_beyond_the_title(query):
    paper = make_paper(
        authors=["Emmy Noether"],
        keywords=["invariant"],
        venue="Nachrichten",
        public_id="math/0503066",
    )
    assert found(query) == [paper.pk]


def test_title_outranks_abstract():
    in_title = make_paper("A long study of several kinds of quasar")
    in_abstract = make_paper(abstract="Quasar, quasar, quasar.")
    assert found("quasar") == [in_title.pk, in_abstract.pk]


def test_hidden_papers_do_not_thin_the_results(other_reader):
    paper = make_paper(abstract="quasar")
    for _ in range(5):
        make_paper("Quasar", private_to=other_reader)
    assert found("quasar", limit=1) == [paper.pk]


@given(st.text(alphabet=st.sampled_from("ab1 \"'()*:&|!<->+#\\%^{}\0é́½") | st.characters()))
def test_no_text_is_query_syntax(text):
    assert found(text) == list(matching(Paper.objects.all(), text)) == []


def test_follows_edits_and_deletions():
    paper = make_paper("Quasars")
    paper.title = "Pulsars"
    save_papers([(paper, [])])
    assert (found("quasar"), found("pulsar")) == ([], [paper.pk])
    delete_papers([paper.pk])
    assert found("pulsar") == []


def test_reindexing_restores_missing_and_stale_entries():
    missing, stale = make_paper("Quasars"), make_paper("Old")
    unindex_papers([missing.pk])
    Paper.objects.filter(pk=stale.pk).update(title="Pulsars")
    reindex_all()
    assert (found("quasar"), found("pulsar"), found("old")) == ([missing.pk], [stale.pk], [])


def test_matching_narrows_a_queryset():
    paper = make_paper("Quasars", venue="Nature")
    make_paper("Quasars")
    make_paper("Pulsars", venue="Nature")
    assert list(matching(Paper.objects.filter(venue="Nature"), "quasar")) == [paper]
