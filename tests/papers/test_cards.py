import pytest
from django.test import RequestFactory

from portal.papers.cards import build_cards
from portal.papers.rendering import render_card_part
from portal.ratings.writing import rate_paper
from portal.search.authors import author_url
from tests.support import make_paper


def render(cards):
    return render_card_part(RequestFactory().get("/"), "card_list", cards, "", None)


def test_query_count_does_not_grow(reader, django_assert_num_queries):
    papers = [make_paper() for _ in range(10)]
    with django_assert_num_queries(3):
        render(build_cards(reader, papers))


def test_primary_category_comes_first(reader):
    make_paper(categories=["cs.AI"])
    [card] = build_cards(reader, [make_paper(categories=["stat.ML", "cs.AI"])])
    assert [category.code for category in card.categories] == ["stat.ML", "cs.AI"]


def test_shows_only_own_rating(reader, other_reader):
    papers = [make_paper(), make_paper()]
    rate_paper(reader, papers[0], "good")
    rate_paper(other_reader, papers[1], "bad")
    assert [card.rating for card in build_cards(reader, papers)] == ["good", None]


@pytest.mark.parametrize(
    ("published", "shown"),
    [("", ""), ("1905", "1905"), ("1905-06", "Jun 1905"), ("1905-06-30", "30 Jun 1905")],
)
def test_date_is_no_more_exact_than_known(reader, published, shown):
    [card] = build_cards(reader, [make_paper(published=published)])
    assert card.date == shown


def test_long_author_list_is_cut(reader):
    [card] = build_cards(reader, [make_paper(authors=["A. Author"] * 1700)])
    assert card.byline == "A. Author, A. Author, A. Author, A. Author and 1,696 others"


def test_record_stays_text(reader):
    paper = make_paper("<b>", ["<b>"], abstract="<b>", authors=["<b>"], public_id='"><b>')
    page = render(build_cards(reader, [paper]))
    assert "&lt;b&gt;" in page
    assert "<b>" not in page


def test_authors_link_to_their_papers(reader):
    [card] = build_cards(reader, [make_paper(authors=["Müller & Co"])])
    assert card.linked_byline == f'<a href="{author_url("Müller & Co")}">Müller &amp; Co</a>'
