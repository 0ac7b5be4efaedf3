import pytest
from django.urls import reverse

from portal.library.writing import Arrival, keep_papers
from portal.ratings.writing import rate_paper
from recommender.confidences.models import ReaderConfidences
from recommender.dismissals.models import Dismissal
from recommender.profile.describing import describe_profile
from tests.lab import add_papers, ids, paper, read, topics, wishlist_shown
from tests.support import make_paper
from tracking.impressions.recording import record_impression
from tracking.steering.mutes import mute, muted_paper_ids


@pytest.fixture(autouse=True)
def catalogue(db):
    add_papers(12)


def content_expert(reader):
    return next(c for c in describe_profile(reader).confidences if c.family == "content")


def test_a_pin_outranks_what_was_learnt_until_it_is_removed(reader_client, reader):
    assert content_expert(reader).source == "site"
    ReaderConfidences.objects.create(reader=reader, terms={"content": 4})
    reader_client.post(reverse("pin-confidence"), {"family": "content", "term": 0})
    assert (content_expert(reader).term, content_expert(reader).source) == (0, "pinned")
    reader_client.post(reverse("pin-confidence"), {"family": "content", "term": ["0", ""]})
    assert (content_expert(reader).term, content_expert(reader).source) == (4, "learnt")


@pytest.mark.parametrize("family, term", [("content", 8), ("nobody", 1)])
def test_an_impossible_pin_is_refused(reader_client, family, term):
    response = reader_client.post(reverse("pin-confidence"), {"family": family, "term": term})
    assert response.status_code == 400


@pytest.mark.parametrize(
    "kind, value",
    [
        ("category", "CS.cv"),
        ("category", "computer vision and pattern recognition"),
        ("author", "Kaiming He"),
        ("keyword", '"Residual  learning'),
    ],
)
def test_a_mute_matches_only_its_papers(reader, kind, value):
    muted = make_paper("Deep residual learning", ["cs.CV"], authors=["Kaiming He"])
    make_paper("Learning what Kaiming He found residual")
    mute(reader, kind, value)
    mute(reader, "keyword", "absent")
    assert muted_paper_ids(reader.pk) == {muted.pk}


def test_muting_empties_the_wishlist_of_a_category_until_unmuted(reader_client, reader):
    read(reader, ids("robots", 0, 1))
    reader_client.post(reverse("mute"), {"kind": "category", "value": "cs.RO"})
    assert set(topics(wishlist_shown(reader_client))) == {"stars", "primes"}
    reader_client.post(reverse("unmute", args=[reader.mutes.get().pk]))
    assert topics(wishlist_shown(reader_client))[0] == "robots"


@pytest.mark.parametrize(
    "kind, value, reason", [("category", "cs.XX", "No category"), ("keyword", "?!", "Type a word")]
)
def test_a_mute_that_could_match_nothing_says_why(reader_client, kind, value, reason):
    response = reader_client.post(reverse("mute"), {"kind": kind, "value": value})
    assert response.status_code == 400 and reason in response.text


def test_a_reader_cannot_remove_anothers_mute(reader_client, other_reader):
    reader_client.post(reverse("unmute", args=[mute(other_reader, "keyword", "stars").pk]))
    assert other_reader.mutes.exists()


def test_a_papers_page_offers_to_mute_its_category(reader_client):
    page = reader_client.get(paper("robots-0").get_absolute_url()).text
    assert 'value="cs.RO">Mute Robotics' in page


def test_nothing_is_recorded_while_paused(reader_client, reader):
    read(reader, ids("stars", 0))
    reader_client.post(reverse("pause-tracking"))
    reader_client.post(reverse("view-time", args=[paper("stars-0").pk]), {"seconds": 2})
    reader_client.get(paper("stars-1").get_absolute_url())
    assert "Tracking is paused" in reader_client.get("/").text
    assert reader.views.get().seconds == 0 and not reader.impressions.exists()
    reader_client.post(reverse("resume-tracking"))
    reader_client.get(paper("stars-1").get_absolute_url())
    assert reader.views.count() == 2


def test_history_lists_opened_and_rated_papers_latest_first(reader_client, reader, other_reader):
    read(reader, ids("stars", 0, 1, 0))
    rate_paper(reader, paper("primes-0"), "bad")
    read(other_reader, ids("robots", 0))
    rows = reader_client.get(reverse("history")).context["rows"]
    assert [card.paper.public_id for card, _ in rows] == ["primes-0", "stars-0", "stars-1"]


def test_a_removed_paper_leaves_no_trace(reader_client, reader, other_reader):
    gone, kept = paper("stars-0"), paper("robots-0")
    record_impression(reader.pk, dict.fromkeys([gone.pk, kept.pk], ("wishlist", "content")))
    read(reader, ["stars-0", "robots-0"])
    read(other_reader, ["stars-0"])
    rate_paper(reader, gone, "good")
    reader_client.post(reverse("forget-paper", args=[gone.pk]))
    assert reader.views.get().paper == kept and not reader.ratings.exists()
    assert list(reader.impressions.get().papers) == [str(kept.pk)]
    assert other_reader.views.exists()
    assert topics(wishlist_shown(reader_client))[0] == "robots"


@pytest.mark.parametrize("ticked, entries", [({}, 1), ({"library": "on", "lists": "on"}, 0)])
def test_starting_over_keeps_the_library_unless_asked(reader_client, reader, ticked, entries):
    read(reader, ids("stars", 0))
    rate_paper(reader, paper("stars-1"), "good")
    mute(reader, "keyword", "sieves")
    Dismissal.objects.create(reader=reader, paper=paper("stars-2"))
    keep_papers(reader, [Arrival(paper("robots-0").pk, note="A note")])
    assert "your ratings (1)" in reader_client.get(reverse("start-over")).text
    reader_client.post(reverse("start-over"), ticked)
    for rows in (reader.views, reader.ratings, reader.mutes, reader.dismissals):
        assert not rows.exists()
    assert reader.library.filter(note="A note").count() == entries
