import pytest
from hypothesis import given
from hypothesis import strategies as st

from portal.papers.models import Paper
from portal.search.authors import author_url, by_author
from tests.support import make_paper

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("asked", "author", "other_authors"),
    [
        ("Wei Li", "Wei Li", ["Chen Wei", "Li Wei", "Weiming Li", "Wen Li"]),
        ("Wei LI", "Wei Li", ["Wen Li"]),
        ("Wei Li", "W. Li", ["W. Lin", "X. Li"]),
        ("muller, klaus-robert", "Klaus-Robert Müller", ["Karl Müller"]),
        ("K. Müller", "Klaus-Robert Muller", ["A. Müller"]),
        ("Noether", "Emmy Noether", ["Noether Author"]),
        ("Wheeler JA", "John Archibald Wheeler", ["J. Craig Wheeler"]),
        ("John A. Wheeler", "J.A. Wheeler", ["John C. Wheeler"]),
        ("John A. Wheeler", "John Wheeler", ["Jane Wheeler"]),
        ("van der Waals", "Johannes D. van der Waals", ["J. van der Meer"]),
        ("Guy Steele", "Guy L. Steele Jr.", ["Guy Author Jr."]),
        ("ATLAS Collaboration", "The ATLAS Collaboration", ["ALICE Collaboration"]),
        ("李伟", "李伟", ["李", "伟"]),
    ],
)
def test_finds_the_author_however_written(asked, author, other_authors):
    paper = make_paper(authors=["A. Author", author])
    make_paper(asked, abstract=asked, authors=other_authors)
    assert list(by_author(Paper.objects.all(), asked)) == [paper]


@given(st.text(alphabet=st.sampled_from("aB1 ,.\"'()*:&|!-\\\0é") | st.characters()))
def test_no_name_is_query_syntax(name):
    assert not by_author(Paper.objects.all(), name).exists()


def test_the_last_of_thousands_is_found():
    paper = make_paper(authors=[*(f"A. Author{n}" for n in range(3000)), "Emmy Noether"])
    assert list(by_author(Paper.objects.all(), "E. Noether")) == [paper]


def test_a_papers_page_leads_to_its_authors_papers(reader_client):
    old, new = (make_paper(authors=["Emmy Noether"], published=day) for day in ("1918", "1921"))
    url = author_url("Emmy Noether")
    assert url in reader_client.get(old.get_absolute_url()).text
    assert [card.paper for card in reader_client.get(url).context["cards"]] == [new, old]
