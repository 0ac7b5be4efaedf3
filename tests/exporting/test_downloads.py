import csv
import io
import json
import sys

import pytest
from django.core.management import call_command

from portal.exporting.formats import FORMATS
from portal.library.models import LibraryEntry
from portal.lists.models import CuratedList
from portal.papers.models import Placement
from tests.support import make_paper


def download(client, scope, name="jsonl"):
    return client.get(f"/export/{scope}/", {"format": name}).getvalue().decode("utf-8-sig")


def papers_in(client, scope):
    return [json.loads(line) for line in download(client, scope).splitlines()]


def test_bibtex_is_ordinary(reader_client):
    paper = make_paper(
        "40% of R&D is $x_1$", authors=["Ludwig van Beethoven"], published="1808-12", venue="Music"
    )
    assert download(reader_client, f"papers/{paper.pk}", "bibtex").splitlines()[:6] == [
        "@article{beethoven1808,",
        r"  title = {{40\% of R\&D is $x_1$}},",
        "  author = {van Beethoven, Ludwig},",
        "  journal = {Music},",
        "  year = {1808},",
        "  month = dec,",
    ]


def test_citation_keys_differ(reader_client):
    make_paper("Editorial")
    make_paper("Editorial")
    text = download(reader_client, "catalogue", "bibtex")
    assert "{editorial," in text
    assert "{editorial-2," in text


def test_maths_that_reads_a_file_is_printed_as_text(reader_client):
    make_paper(r"$\input{notes}$")
    assert r"\input" not in download(reader_client, "catalogue", "bibtex")


@pytest.mark.parametrize("title", ["=1+1", "+1", "-1", "@SUM(1)"])
def test_csv_cells_are_not_formulas(reader_client, title):
    make_paper(title, venue=f"a;{title}")
    [row] = csv.DictReader(io.StringIO(download(reader_client, "catalogue", "csv")))
    assert (row["title"], row["venue"]) == (f"'{title}", f"a;'{title}")


def test_a_list_keeps_its_order_and_hides_private_papers(reader_client, other_reader):
    picked = CuratedList.objects.create(name="Classics")
    papers = [make_paper("B"), make_paper("A"), make_paper("Draft", private_to=other_reader)]
    for position, paper in enumerate(reversed(papers)):
        picked.picks.create(paper=paper, position=position)
    assert [each["title"] for each in papers_in(reader_client, f"lists/{picked.pk}")] == ["A", "B"]


def test_only_a_library_carries_notes_and_only_its_readers(reader_client, reader, other_reader):
    paper = make_paper()
    LibraryEntry.objects.create(reader=other_reader, paper=paper, note="Theirs")
    entry = LibraryEntry.objects.create(reader=reader, paper=paper, note="Mine", tags=["todo"])
    entry.collections.create(reader=reader, name="Thesis")
    [kept] = papers_in(reader_client, "library")
    assert (kept["note"], kept["tags"], kept["folders"]) == ("Mine", ["todo"], ["Thesis"])
    assert "note" not in papers_in(reader_client, "catalogue")[0]


def test_anothers_private_paper_is_not_found(reader_client, other_reader):
    paper = make_paper(private_to=other_reader)
    assert reader_client.get(f"/export/papers/{paper.pk}/").status_code == 404


def test_downloads_need_signing_in(client, db):
    assert client.get("/export/catalogue/").status_code == 302


def test_an_unknown_format_is_not_found(reader_client):
    assert reader_client.get("/export/catalogue/?format=doc").status_code == 404


def test_inferred_categories_are_left_out(reader_client):
    make_paper(categories=["cs.LG", "cs.AI"])
    Placement.objects.filter(category__code="cs.AI").update(inferred=True)
    assert papers_in(reader_client, "catalogue")[0]["categories"] == ["cs.LG"]


@pytest.mark.parametrize("name", FORMATS)
def test_the_command_writes_public_papers_as_utf8(name, reader, monkeypatch):
    make_paper("深度")
    make_paper("Draft", private_to=reader)
    console = io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True)
    monkeypatch.setattr(sys, "stdout", console)
    call_command("export_papers", format=name)
    text = console.buffer.getvalue().decode()
    assert "深度" in text
    assert "Draft" not in text


def test_a_paper_page_has_citation_tags(reader_client):
    paper = make_paper('"A" <b>', authors=["A. Author"], doi="10.1000/x")
    page = reader_client.get(paper.get_absolute_url()).text
    assert '<meta name="citation_title" content="&quot;A&quot; &lt;b&gt;">' in page
    assert '<meta name="citation_author" content="A. Author">' in page
    assert '<meta name="citation_doi" content="10.1000/x">' in page
