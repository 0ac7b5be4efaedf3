import pytest
from django.urls import reverse

from tests.lab import TOPICS, add_papers, colleague, ids, topics, wishlist_shown
from tests.support import make_paper


@pytest.mark.parametrize("name", ["welcome", "welcome-rate"])
def test_an_empty_site_says_so(reader_client, name):
    assert "No papers yet" in reader_client.get(reverse(name)).text


@pytest.mark.parametrize("colleagues", [0, 4])
def test_picking_a_category_fills_the_wishlist_with_it(reader_client, colleagues):
    add_papers()
    for n in range(colleagues):
        colleague(f"c{n}", ids("stars", *range(8)))
    assert reader_client.post("/welcome/", {"category": "math.NT"}).url == "/"
    assert topics(wishlist_shown(reader_client)).count("primes") >= 7


def test_picking_nothing_asks_again(reader_client):
    make_paper()
    assert "Tick at least one" in reader_client.post("/welcome/", {"category": "nothing"}).text


def test_own_papers_that_are_ticked_are_kept(reader_client, reader, other_reader):
    add_papers()
    own, _ = (make_paper(TOPICS["robots"][1], ["cs.RO"], authors=["A. Author"]) for _ in "12")
    hidden = make_paper(authors=["A. Author"], private_to=other_reader)
    url = reverse("welcome-own-papers", query={"name": "A. Author"})
    assert len(reader_client.get(url).context["cards"]) == 2
    reader_client.post(url, {"paper": [own.pk, hidden.pk]})
    assert reader.library.get().paper == own
    assert topics(wishlist_shown(reader_client)).count("robots") >= 7


def test_the_papers_to_rate_span_the_fields(reader_client):
    add_papers()
    cards = reader_client.get(reverse("welcome-rate")).context["cards"]
    assert set(topics(card.paper.public_id for card in cards[:3])) == set(TOPICS)
