from django.db import connection
from django.test.utils import CaptureQueriesContext

from portal.library.writing import Arrival, keep_papers
from portal.papers.models import Paper
from tests.support import make_paper


def keep(reader, title="A paper", *additions, **fields):
    paper = make_paper(title, **fields)
    keep_papers(reader, [Arrival(paper.pk, *additions)])
    return paper


def titles(page):
    return [card.paper.title for card in page.context["cards"]]


def test_an_empty_library_leads_to_adding_papers(reader_client, other_reader):
    keep(other_reader)
    assert "Start from the papers that you already have" in reader_client.get("/library/").text


def test_cards_show_notes_tags_and_collections_as_text(reader_client, reader):
    keep(reader, "A paper", "<b>Key</b>", ["to read"], ["Thesis"])
    page = reader_client.get("/library/").text
    assert all(text in page for text in ["&lt;b&gt;Key", "#to read", ">Thesis</a>"])


def test_a_collection_filters_for_its_reader_alone(reader_client, reader, admin_client):
    keep(reader, "Inside", "", [], ["Thesis"])
    keep(reader, "Outside")
    url = f"/library/collections/{reader.collections.get().pk}/"
    assert titles(reader_client.get(url)) == ["Inside"]
    assert admin_client.get(url).status_code == 404


def test_a_long_library_is_paged_with_no_query_per_paper(reader_client, reader):
    for number in range(26):
        keep(reader, f"Paper {number}", "A note", ["tag"], [f"Folder {number}"])
    with CaptureQueriesContext(connection) as short:
        assert titles(reader_client.get("/library/?page=2")) == ["Paper 0"]
    queries_for_one = len(short)
    with CaptureQueriesContext(connection) as full:
        assert len(titles(reader_client.get("/library/"))) == 25
    assert len(full) <= queries_for_one


def test_arriving_again_keeps_edits_and_adds_only_what_is_new(reader):
    paper = keep(reader, "A paper", "First thought", ["old"], ["Old"])
    reader.library.update(note="Edited here", tags=[])
    reader.library.get().collections.clear()
    again = Arrival(paper.pk, "First thought\n\nSecond thought", ["old", "new"], ["Old", "New"])
    keep_papers(reader, [again, again])
    entry = reader.library.get()
    assert (entry.note, entry.tags) == ("Edited here\n\nSecond thought", ["new"])
    assert entry.collections.get().name == "New"


def test_removing_leaves_the_paper_to_others(reader_client, reader, other_reader):
    paper = keep(reader)
    keep_papers(other_reader, [Arrival(paper.pk)])
    reply = reader_client.post(f"/library/papers/{paper.pk}/remove/", {"next": "//example.org"})
    assert (reply.url, reader.library.count(), other_reader.library.count()) == ("/library/", 0, 1)


def test_removing_a_private_paper_deletes_it(reader_client, reader):
    paper = keep(reader, private_to=reader)
    reader_client.post(f"/library/papers/{paper.pk}/remove/")
    assert not Paper.objects.exists()


def test_a_private_paper_is_marked_until_its_reader_shares_it(reader_client, reader, admin_client):
    paper = keep(reader, private_to=reader)
    share = f"/library/papers/{paper.pk}/share/"
    assert share in reader_client.get("/library/").text
    assert share in reader_client.get(paper.get_absolute_url()).text
    assert admin_client.post(share).status_code == 404
    assert share not in reader_client.post(share, follow=True).text
    assert Paper.objects.public().count() == 1
