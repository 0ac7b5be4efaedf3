import pytest
from django.core.exceptions import PermissionDenied, ValidationError

from portal.lists.finding import find_candidates
from portal.lists.picking import add_picks, annotate_pick, move_pick, remove_pick
from portal.lists.writing import add_co_editor, create_list, delete_list, set_published
from portal.papers.merging import merge_papers
from portal.signals import lists_changed
from tests.support import make_paper


@pytest.fixture
def club(reader):
    club = create_list(reader, "Secret club")
    add_picks(reader, club, [make_paper(title) for title in "ABC"])
    return club


def order(club):
    return "".join(map(str, club.picks.all()))


def test_a_draft_is_hidden_even_from_admin(admin_client, club):
    assert admin_client.get(club.get_absolute_url()).status_code == 404
    for address in ["/lists/", "/admin/portal/curatedlist/"]:
        assert "Secret club" not in admin_client.get(address).text


def test_others_cannot_edit_a_published_list(client, reader, other_reader, club):
    set_published(reader, club, published=True)
    client.force_login(other_reader)
    pick = f"picks/{club.picks.first().pk}"
    for action in ["unpublish", "delete", "editors", f"{pick}/note", f"{pick}/remove"]:
        assert client.post(f"{club.get_absolute_url()}{action}/").status_code == 403


def test_a_co_editor_edits_but_cannot_delete(reader, other_reader, club):
    add_co_editor(reader, club, " OTHER ")
    move_pick(other_reader, club.picks.last(), 1)
    assert order(club) == "CAB"
    with pytest.raises(PermissionDenied):
        delete_list(other_reader, club)


def test_edits_from_stale_pages_lose_nothing(reader, club):
    mine, theirs = club.picks.last(), club.picks.last()
    annotate_pick(reader, mine, "Mine", was="")
    add_picks(reader, club, [make_paper("D")])
    move_pick(reader, theirs, 1)
    annotate_pick(reader, theirs, "Theirs", was="")
    assert (order(club), club.picks.first().note) == ("CABD", "Mine\n\nTheirs")


def test_a_note_on_a_removed_pick_is_handed_back(reader_client, reader, club):
    address = f"{club.get_absolute_url()}picks/{club.picks.first().pk}/note/"
    remove_pick(reader, club.picks.first())
    assert "Hard won" in reader_client.post(address, {"note": "Hard won"}).text


def test_a_private_paper_cannot_be_picked(reader, club):
    with pytest.raises(ValidationError, match="Share"):
        add_picks(reader, club, [make_paper(private_to=reader)])


def test_only_followers_are_refreshed(reader, other_reader, club):
    club.followers.add(other_reader)
    told = []

    def record(reader_id=None, **_):
        told.append(reader_id)

    lists_changed.connect(record)
    set_published(reader, club, published=True)
    lists_changed.disconnect(record)
    assert told == [other_reader.pk]


@pytest.mark.parametrize(
    ("text", "count"), [("C++ sieves", 1), ('NEAR( "', 0), ("?", 0), ("own-id, 10.1234/none", 1)]
)
def test_finding_by_words_or_ids(club, text, count):
    paper = make_paper("Sieves in C++", public_id="own-id")
    assert find_candidates(club, text).papers == [paper] * count


def test_merging_keeps_both_notes(reader, club):
    first, second, _ = club.picks.all()
    annotate_pick(reader, first, "One")
    annotate_pick(reader, second, "Two")
    merge_papers(first.paper, second.paper)
    assert club.picks.first().note == "One\n\nTwo"
