from datetime import timedelta

import pytest
from django.utils import timezone

from portal.following.matches import new_matches
from portal.following.writing import MOST_FOLLOWS, start_following
from tests.support import make_paper


def follow(client, kind, text):
    return client.post("/following/add/", {"kind": kind, "text": text}, follow=True)


def shown(response):
    return [card.paper for card in response.context["cards"]]


def test_matches_show_apart_and_together_newest_first(reader_client, other_reader):
    hers = make_paper(authors=["Emmy Noether"], published="1918")
    haloes = make_paper("Dark matter haloes", published="2020")
    make_paper("Dark matter axions")
    make_paper("Dark matter", private_to=other_reader)
    assert shown(follow(reader_client, "author", "Noether, E.")) == [hers]
    assert shown(follow(reader_client, "phrase", '"dark matter" -axion')) == [haloes]
    assert shown(reader_client.get("/following/")) == [haloes, hers]


def test_pages_hold_every_match(reader_client):
    papers = [make_paper("Quasars") for _ in range(26)]
    first = shown(follow(reader_client, "phrase", "quasar"))
    assert first + shown(reader_client.get("/following/?page=2")) == papers[::-1]


def test_another_spelling_is_the_same_follow(reader_client, reader):
    follow(reader_client, "author", "Müller, K.")
    follow(reader_client, "author", "k muller")
    assert reader.follows.count() == 1
    assert "Unfollow" in reader_client.get("/search/?author=K.+Muller").text


def test_only_its_reader_sees_or_ends_a_follow(reader_client, reader, other_reader):
    own, theirs = (start_following(each, "phrase", "quasar") for each in (reader, other_reader))
    assert reader_client.get(theirs.get_absolute_url()).status_code == 404
    for followed in (own, theirs):
        reader_client.post(f"/following/{followed.pk}/remove/")
    assert (reader.follows.count(), other_reader.follows.count()) == (0, 1)


@pytest.mark.parametrize(
    ("text", "message"), [("", "Type a name"), ("?!", "no word"), ("x" * 501, "up to 500")]
)
def test_unusable_text_is_refused(reader_client, reader, text, message):
    assert message in follow(reader_client, "phrase", text).text
    assert not reader.follows.exists()


def test_the_limit_is_named(reader_client, reader):
    for number in range(MOST_FOLLOWS):
        reader.follows.create(kind="author", text=f"Ann B. Author{number}")
    assert "up to 100 authors and phrases" in follow(reader_client, "phrase", "quasar").text


def test_only_recent_arrivals_of_recent_papers_are_new(reader):
    now = timezone.now()
    today = now.date().isoformat()
    start_following(reader, "phrase", "quasar")
    new = make_paper("Quasars", published=today)
    make_paper("Quasars", published="1963")
    make_paper("Quasars", published=today, added_at=now - timedelta(days=2))
    make_paper("Pulsars", published=today)
    assert list(new_matches(reader, now - timedelta(days=1))) == [new]
