import pytest
from django.utils import timezone

from portal.index.blocks import current_blocks, read_block
from portal.library.models import Collection, LibraryEntry
from portal.lists.models import CuratedList, Pick
from portal.papers.identifiers import find_papers
from portal.papers.merging import merge_papers
from portal.papers.models import Paper
from portal.ratings.models import Rating
from tests.support import make_paper
from tracking.impressions.models import Credit
from tracking.impressions.recording import record_impression
from tracking.reading.activity import unread_papers
from tracking.reading.models import View

PAPERS = "/admin/portal/paper/"


@pytest.fixture
def pair(db):
    return make_paper("Kept", doi="10.5555/a"), make_paper("Other", doi="10.5555/b", abstract="A")


def test_merging_handles_every_model_that_refers_to_a_paper():
    """Before adding a model here, move its rows in `merge_papers` or on `papers_merged`."""
    moved = {"Identifier", "Placement", "Rating", "LibraryEntry", "Pick", "View"}
    moved |= {"SentPaper", "Dismissal"}
    derived = {"EmbeddedPaper"}
    relations = Paper._meta.get_fields(include_hidden=True)
    referring = {each.related_model for each in relations if each.auto_created and each.is_relation}
    assert {model.__name__ for model in referring} == moved | derived


def test_details_identifiers_and_the_address_follow(pair, reader_client):
    keep, duplicate = pair
    merge_papers(keep, duplicate)
    assert Paper.objects.values_list("title", "abstract").get() == ("Kept", "A")
    assert find_papers(["10.5555/a", "10.5555/b"]) == {"10.5555/a": keep.pk, "10.5555/b": keep.pk}
    assert reader_client.get(duplicate.get_absolute_url()).url == keep.get_absolute_url()


def test_both_notes_survive_with_tags_and_collections(pair, reader, other_reader):
    for paper, word in zip(pair, ["one", "two"], strict=True):
        entry = LibraryEntry.objects.create(reader=reader, paper=paper, note=word, tags=[word])
        entry.collections.add(Collection.objects.create(reader=reader, name=word))
    LibraryEntry.objects.create(reader=other_reader, paper=pair[1], note="three")
    merge_papers(*pair)
    entry = reader.library.get()
    assert (entry.note, entry.tags, entry.collections.count()) == ("one\n\ntwo", ["one", "two"], 2)
    assert other_reader.library.get(paper=pair[0]).note == "three"


def test_the_later_rating_counts_and_keeps_its_credit(pair, reader):
    record_impression(reader.pk, {pair[1].pk: ("wishlist", "content")})
    for paper, value in zip(pair, ["bad", "good"], strict=True):
        Rating.objects.create(reader=reader, paper=paper, value=value)
    merge_papers(*pair)
    assert Credit.objects.values_list("rating__paper", "rating__value").get() == (
        pair[0].pk,
        "good",
    )


def test_a_rating_after_the_merge_is_credited(pair, reader):
    record_impression(reader.pk, {pair[1].pk: ("wishlist", "content")})
    merge_papers(*pair)
    assert (
        Rating.objects.create(reader=reader, paper=pair[0], value="good").credit.expert == "content"
    )


def test_views_and_picks_follow(pair, reader, other_reader):
    now, both = timezone.now(), CuratedList.objects.create(name="Both")
    for position, paper in enumerate(reversed(pair)):
        View.objects.create(reader=reader, paper=paper, opened_at=now)
        Pick.objects.create(curated_list=both, paper=paper, position=position)
    View.objects.create(reader=other_reader, paper=pair[1])
    Pick.objects.create(
        curated_list=CuratedList.objects.create(name="One"), paper=pair[1], position=5
    )
    merge_papers(*pair)
    assert pair[0].views.count() == 2
    assert list(pair[0].picks.values_list("position", flat=True)) == [0, 5]


def test_an_administrator_chooses_which_paper_stays(pair, admin_client):
    form = {"action": "merge", "_selected_action": [paper.pk for paper in pair]}
    assert "Choose the paper that stays" in admin_client.post(PAPERS, form).text
    assert Paper.objects.count() == 2
    admin_client.post(PAPERS, form | {"keep": pair[1].pk})
    assert Paper.objects.get() == pair[1]


@pytest.mark.parametrize("own", [{"note": "Mine"}, {"tags": ["mine"]}])
def test_an_annotated_paper_is_not_deleted(pair, admin_client, other_reader, own):
    other_reader.username = "annotator"
    other_reader.save()
    LibraryEntry.objects.create(reader=other_reader, paper=pair[0], **own)
    page = admin_client.post(f"{PAPERS}{pair[0].pk}/delete/", {"post": "yes"}).text
    assert "notes, tags or collections" in page
    assert "annotator" not in page
    assert Paper.objects.count() == 2


def test_deleting_a_saved_paper_warns_first(pair, admin_client, reader):
    LibraryEntry.objects.create(reader=reader, paper=pair[0])
    assert "libraries: 1" in admin_client.get(f"{PAPERS}{pair[0].pk}/delete/").text


def test_a_retracted_paper_is_labelled_and_not_recommended(reader, reader_client):
    paper = make_paper(is_retracted=True)
    assert not unread_papers(reader).exists()
    assert not read_block(*current_blocks())["recommendable"].any()
    for page in (paper.get_absolute_url(), "/browse/all/"):
        assert "Retracted" in reader_client.get(page).text
