import pytest

from portal.library.collecting import add_to_collection, create_collection
from portal.library.entries import save_paper, set_note, set_status
from portal.papers.merging import merge_papers
from tests.support import make_paper


@pytest.fixture
def entry(reader):
    return save_paper(reader, make_paper())


def post(client, paper_id, action="", **data):
    return client.post(f"/library/papers/{paper_id}/{action}", data, follow=True)


def test_saving_twice_then_unsaving(reader_client, reader):
    paper = make_paper()
    post(reader_client, paper.pk, "save/")
    assert ">Saved<" in post(reader_client, paper.pk, "save/").text
    post(reader_client, paper.pk, "unsave/")
    assert not reader.library.exists()


def test_unsaving_asks_before_it_destroys_a_note(reader_client, reader, entry):
    set_note(entry, "Hard won")
    assert "Your note goes too" in post(reader_client, entry.paper_id, "unsave/").text
    assert reader.library.get().note == "Hard won"


def test_anothers_private_paper_cannot_be_saved(reader_client, other_reader):
    assert post(reader_client, make_paper(private_to=other_reader).pk, "save/").status_code == 404


def test_notes_from_two_tabs_are_both_kept(reader_client, reader, entry):
    for note in ["One", "Two"]:
        post(reader_client, entry.paper_id, note=note, was="", new_collection="Thesis")
    assert reader.collections.get().entries.get().note == "One\n\nTwo"


def test_a_refused_note_is_handed_back(reader_client, entry):
    reply = post(reader_client, entry.paper_id, note="x" * 50_001)
    assert "up to 50,000 characters" in reply.text
    assert "x" * 50_001 in reply.text


def test_anothers_collection_is_refused(reader_client, other_reader, entry):
    theirs = create_collection(other_reader, "Theirs")
    assert post(reader_client, entry.paper_id, note="A", collections=theirs.pk).status_code == 400
    assert not theirs.entries.exists()


def test_status_filters_the_library(reader_client, reader, entry):
    save_paper(reader, make_paper())
    post(reader_client, entry.paper_id, "status/", status="reading")
    [card] = reader_client.get("/library/?status=reading").context["cards"]
    assert card.entry == entry


def test_a_collection_cannot_take_anothers_name(reader_client, reader):
    first, _ = create_collection(reader, "One"), create_collection(reader, "Two")
    reply = reader_client.post(f"{first.get_absolute_url()}rename/", {"name": " Two "}, follow=True)
    assert "You already have a collection" in reply.text


def test_deleting_a_collection_keeps_its_papers(reader_client, reader, entry):
    collection = create_collection(reader, "Thesis")
    add_to_collection(collection, entry.paper)
    reader_client.post(f"{collection.get_absolute_url()}delete/")
    assert (reader.collections.count(), reader.library.count()) == (0, 1)


def test_merging_keeps_the_furthest_status(reader, entry):
    twin = save_paper(reader, make_paper())
    set_status(twin, "read")
    merge_papers(entry.paper, twin.paper)
    assert reader.library.get().status == "read"
