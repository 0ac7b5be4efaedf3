import pytest

from tests.support import make_paper


def test_pages_show_each_match_once(reader_client):
    ids = [make_paper("Quasars").pk for _ in range(10)]
    ids += [make_paper(abstract="quasar").pk for _ in range(20)]
    pages = [reader_client.get("/search/", {"q": "quasar", "page": n}).context for n in (1, 2)]
    assert sorted(card.paper.pk for page in pages for card in page["cards"]) == ids
    assert [page["next_page"] for page in pages] == [2, None]


def test_others_private_papers_are_not_found(reader_client, other_reader):
    make_paper("Quasars", private_to=other_reader)
    assert "No papers match" in reader_client.get("/search/?q=quasar").text


def test_query_stays_text(reader_client):
    assert "<b>" not in reader_client.get("/search/", {"q": '"><b>'}).text


@pytest.mark.parametrize(
    ("query", "message"),
    [({"q": "x" * 501}, "up to 500 characters"), ({"q": "x", "page": 41}, "pages 1 to 40")],
)
def test_limits_are_named(reader_client, query, message):
    response = reader_client.get("/search/", query)
    assert response.status_code == 400
    assert message in response.text


def test_dates_in_the_wrong_order_are_named(reader_client):
    assert "Swap them" in reader_client.get("/search/?since=2021-01-01&until=2020-01-01").text


def test_an_unknown_link_is_offered_for_adding(reader_client):
    assert "Add it to my library" in reader_client.get("/search/?q=arxiv.org/abs/1706.03762").text


def test_a_code_offers_its_category(reader_client):
    make_paper(categories=["hep-th"])
    assert 'href="/browse/categories/hep-th/"' in reader_client.get("/search/?q=Hep-th").text


def test_a_name_offers_the_author(reader_client):
    make_paper(authors=["E. Noether"])
    assert "?author=Emmy+Noether" in reader_client.get("/search/?q=Emmy+Noether").text
