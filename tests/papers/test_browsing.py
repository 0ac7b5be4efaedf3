from itertools import pairwise

import pytest

from tests.support import make_paper

LISTINGS = ["/browse/all/", "/browse/fields/cs/", "/browse/categories/cs.LG/"]


def shown(response):
    return [card.paper for card in response.context["cards"]]


@pytest.mark.parametrize("url", LISTINGS)
def test_paging_shows_each_paper_once_and_leads_back(reader_client, url):
    dates = [""] * 5 + ["2024"] * 30 + ["2025-03-18"] * 20
    papers = [make_paper(categories=["cs.LG", "cs.AI"], published=day) for day in dates]
    pages = [reader_client.get(url)]
    while older := pages[-1].context["page"].older:
        pages.append(reader_client.get(url, {"older": str(older)}))
    assert [paper for page in pages for paper in shown(page)] == papers[::-1]
    assert pages[0].context["page"].newer is None
    for newer, older in pairwise(pages):
        back = reader_client.get(url, {"newer": str(older.context["page"].newer)})
        assert shown(back) == shown(newer)


@pytest.mark.parametrize("url", LISTINGS)
def test_date_picker_includes_its_day(reader_client, url):
    paper = make_paper(published="2025-03-18")
    make_paper(published="2025-03-19")
    assert shown(reader_client.get(url, {"until": "2025-03-18"})) == [paper]


@pytest.mark.parametrize("url", LISTINGS)
def test_only_own_private_papers_are_listed(reader_client, reader, other_reader, url):
    own = make_paper(private_to=reader)
    make_paper(private_to=other_reader)
    assert shown(reader_client.get(url)) == [own]


def test_category_lists_cross_listed_papers_and_no_others(reader_client):
    paper = make_paper(categories=["stat.ML", "cs.LG"])
    make_paper(categories=["cs.AI"])
    assert shown(reader_client.get("/browse/categories/cs.LG/")) == [paper]


def test_index_names_only_categories_with_visible_papers(reader_client, other_reader):
    make_paper()
    make_paper(categories=["Secret project"], private_to=other_reader)
    page = reader_client.get("/browse/").text
    assert "Machine Learning" in page
    assert "Secret project" not in page


@pytest.mark.parametrize(
    ("query", "message"), [("until=soon", "YYYY-MM-DD"), ("older=2025_x", "link is damaged")]
)
def test_bad_position_is_explained(reader_client, query, message):
    response = reader_client.get(f"/browse/all/?{query}")
    assert response.status_code == 400
    assert message in response.text
