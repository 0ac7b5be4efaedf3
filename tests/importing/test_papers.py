import gzip
import json

import pytest

from portal.importing import sources
from portal.papers.models import Identifier, Paper
from tests.support import make_paper

PAPER = {
    "id": "2503.10906",
    "title": "Gradient  flows\n in $L^2$",
    "abstract": r"About 40\% of them.",
    "authors": [r"Michael R\"ockner"],
    "categories": ["math.pr", "Soil / Water"],
    "published": "18 March 2025",
    "doi": "https://doi.org/10.5555/ABC",
}


def identifiers():
    return set(Identifier.objects.values_list("kind", "value"))


def test_a_paper_is_cleaned_and_stored(import_papers):
    result = import_papers(PAPER)
    paper = Paper.objects.get(public_id="2503.10906")
    assert (result.code, result.out) == (0, "Papers: 1 added, 0 merged, 0 skipped.\n")
    assert (paper.title, paper.abstract) == ("Gradient flows in $L^2$", "About 40% of them.")
    assert (paper.authors, paper.published) == (["Michael Röckner"], "2025-03-18")
    names = paper.placements.order_by("position").values_list("category__name", flat=True)
    assert list(names) == ["Probability", "Soil / Water"]
    assert identifiers() == {("arxiv", "2503.10906"), ("doi", "10.5555/abc")}


def test_a_second_run_writes_nothing(import_papers):
    papers = [PAPER, {"title": "No id"}, {"title": "Only a DOI", "doi": "10.5555/x"}]
    import_papers(*papers)
    before = list(Paper.objects.order_by("pk").values())
    assert "0 added, 3 merged" in import_papers(*papers).out
    assert list(Paper.objects.order_by("pk").values()) == before


def test_an_update_keeps_what_it_leaves_out(import_papers):
    import_papers(PAPER)
    import_papers({"id": PAPER["id"], "title": "New", "abstract": None, "doi": "10.5555/new"})
    paper = Paper.objects.get()
    assert (paper.title, paper.abstract) == ("New", "About 40% of them.")
    assert paper.placements.count() == 2
    assert identifiers() == {("arxiv", "2503.10906"), ("doi", "10.5555/new")}


def test_an_id_repeated_in_a_file_is_one_paper(import_papers):
    result = import_papers(PAPER, {"id": PAPER["id"], "title": "New"})
    assert "1 added, 1 merged" in result.out
    assert Paper.objects.get(title="New").placements.count() == 2


def test_a_record_without_an_id_finds_its_paper_by_doi(import_papers):
    import_papers(PAPER)
    import_papers({"title": "New", "doi": "10.5555/abc"})
    assert Paper.objects.get().public_id == PAPER["id"]


def test_different_ids_stay_different_papers(import_papers):
    assert "2 added" in import_papers(PAPER, {**PAPER, "id": "other", "doi": ""}).out


@pytest.mark.parametrize("written", ["7", "2503.10900", '"hep-th/9901001v2"'])
def test_an_id_is_kept_as_written(import_papers, written):
    import_papers(f'{{"id": {written}, "title": "T"}}')
    assert Paper.objects.get().public_id == written.strip('"')


def test_a_sites_own_number_is_not_taken_for_arxivs(import_papers):
    import_papers({"id": "2101.12345", "title": "T"}, {**PAPER, "id": "1234.5678", "doi": ""})
    assert identifiers() == set()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"title": ', "not valid JSON"),
        ("[1]", "not a JSON object"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        ({"abstract": "A"}, "no title"),
        ({"title": ["T"]}, "title is not text"),
        ({"title": "T" * 2001}, "over 2,000 characters"),
        ({"id": "a/../b", "title": "T"}, "web address"),
        ({"id": "a\0", "title": "T"}, "web address"),
        ({"id": "a" * 256, "title": "T"}, "over 255 characters"),
    ],
)
def test_a_bad_line_is_reported_and_the_rest_load(import_papers, line, cause):
    result = import_papers({"title": "Before"}, "", line, {"title": "After"})
    assert (result.code, Paper.objects.count()) == (1, 2)
    assert "line 3: skipped" in result.err
    assert cause in result.err


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("url", "javascript:alert(1)"),
        ("published", "01/02/2024"),
        ("doi", "none"),
        ("authors", [{"a": 1}]),
        ("categories", ["c" * 101]),
    ],
)
def test_an_unusable_field_is_dropped_with_a_note(import_papers, name, value):
    result = import_papers({"title": "T", name: value})
    assert (result.code, Paper.objects.count()) == (0, 1)
    assert f"line 1: note: dropped {name}" in result.err


def test_characters_that_a_database_refuses_are_removed(import_papers):
    text = "a\0b\ud800"
    import_papers({"title": text, "authors": [text], "categories": [text]})
    paper = Paper.objects.get(placements__category__code="ab")
    assert (paper.title, paper.authors) == ("ab", ["ab"])


@pytest.mark.parametrize("label", ["..", "a/../b", "C# & Co?"])
def test_any_category_has_a_page(reader_client, label):
    category = make_paper(categories=[label]).placements.get().category
    assert "/../" not in category.get_absolute_url()
    assert reader_client.get(category.get_absolute_url()).status_code == 200


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_gzip_and_encoding_are_told_from_the_content(run_import, encoding):
    run_import("import_papers", gzip.compress('{"title": "Café"}\r\n'.encode(encoding)))
    assert Paper.objects.get().title == "Café"


def test_bytes_that_are_not_text_lose_only_their_line(run_import):
    result = run_import("import_papers", b'{"title": "Caf\xe9"}\n{"title": "Tea"}')
    assert "line 1: skipped: it holds bytes" in result.err
    assert Paper.objects.get().title == "Tea"


def test_a_cut_gzip_file_loads_as_far_as_it_goes(run_import):
    lines = "".join(json.dumps({"title": f"Paper {n}"}) + "\n" for n in range(250))
    result = run_import("import_papers", gzip.compress(lines.encode())[:-8])
    assert (result.code, Paper.objects.count()) == (1, 250)
    assert "cut short" in result.err


@pytest.mark.parametrize("limit", ["LARGEST_FILE_BYTES", "LONGEST_LINE"])
def test_size_limits_apply_to_the_unpacked_content(run_import, monkeypatch, limit):
    monkeypatch.setattr(sources, limit, 1000)
    result = run_import("import_papers", gzip.compress(b'{"title": "%b"}' % (b"a" * 1000)))
    assert result.code == 1
    assert "over 1,000" in result.err


@pytest.mark.parametrize(("content", "cause"), [("\n", "no papers"), ("a,b\n", "headed Title")])
def test_a_file_without_papers_fails(run_import, content, cause):
    result = run_import("import_papers", content)
    assert result.code == 1
    assert cause in result.err
