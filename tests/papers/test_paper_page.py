import pytest
from django.template.loader import render_to_string

from tests.support import make_paper


def test_id_may_contain_slashes(reader_client):
    make_paper("Large N", public_id="hep-th/9711200")
    response = reader_client.get("/papers/hep-th/9711200/")
    assert "Large N" in response.text
    assert "no-store" in response["Cache-Control"]


def test_alias_leads_to_the_paper(reader_client):
    paper = make_paper()
    paper.identifiers.create(kind="alias", value="old/id")
    assert reader_client.get("/papers/old/id/").url == paper.get_absolute_url()


def test_others_private_paper_does_not_exist(reader_client, other_reader):
    paper = make_paper(private_to=other_reader, url="https://example.org/")
    paper.identifiers.create(kind="alias", value="old")
    for url in (paper.get_absolute_url(), "/papers/old/", f"/out/{paper.pk}/url/"):
        assert reader_client.get(url).status_code == 404


@pytest.mark.parametrize(
    ("fields", "target"),
    [
        ({"url": "https://example.org/a", "doi": "10.1000/x"}, "https://example.org/a"),
        ({"doi": "10.1000/x#1"}, "https://doi.org/10.1000/x%231"),
        ({}, "https://arxiv.org/abs/hep-th/9711200"),
    ],
)
def test_first_link_is_url_then_doi_then_arxiv(reader_client, fields, target):
    paper = make_paper(arxiv_id="hep-th/9711200", **fields)
    link = reader_client.get(paper.get_absolute_url()).context["card"].links[0]
    assert reader_client.get(link.tracked_url).url == target


def test_missing_link_is_not_found(reader_client):
    assert reader_client.get(f"/out/{make_paper().pk}/pdf/").status_code == 404


@pytest.mark.parametrize("is_model_written", [True, False])
def test_model_written_summary_is_marked(reader_client, is_model_written):
    paper = make_paper(abstract="Text", abstract_is_model_written=is_model_written)
    page = reader_client.get(paper.get_absolute_url()).text
    assert ("model-written" in page) == is_model_written


def test_error_page_needs_no_request():
    assert "Something went wrong" in render_to_string("500.html")
