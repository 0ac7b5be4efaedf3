import pytest

from portal.ratings.models import Rating
from tests.support import make_paper


def rate(client, paper, value, **headers):
    return client.post("/ratings/", {"paper": paper.pk, "value": value}, headers=headers)


@pytest.mark.parametrize(
    ("values", "kept"),
    [
        (["good"], ["good"]),
        (["good", "good"], ["good"]),
        (["good", "bad"], ["bad"]),
        (["moderate", ""], []),
    ],
)
def test_last_request_decides(reader_client, reader, values, kept):
    paper = make_paper()
    for value in values:
        rate(reader_client, paper, value)
    assert list(reader.ratings.values_list("value", flat=True)) == kept


def test_plain_form_returns_to_the_card(reader_client):
    paper = make_paper()
    response = rate(reader_client, paper, "good", referer="http://testserver/search/?q=a")
    assert response.url == f"http://testserver/search/?q=a#paper-{paper.pk}"


def test_never_redirects_to_another_site(reader_client):
    paper = make_paper()
    response = rate(reader_client, paper, "good", referer="https://example.org/")
    assert response.url == f"{paper.get_absolute_url()}#paper-{paper.pk}"


def test_unknown_value_is_refused(reader_client):
    assert rate(reader_client, make_paper(), "superb").status_code == 400
    assert not Rating.objects.exists()


def test_others_private_paper_cannot_be_rated(reader_client, other_reader):
    assert rate(reader_client, make_paper(private_to=other_reader), "good").status_code == 404


def test_get_is_refused(reader_client):
    assert reader_client.get("/ratings/").status_code == 405
