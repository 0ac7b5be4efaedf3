import io
import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from portal.importing import sources
from portal.importing.formats.csl import record_from_csl
from portal.importing.formats.detecting import read_papers
from portal.importing.formats.fields import publication_date
from portal.importing.formats.people import split_names
from portal.importing.markup import plain_text
from portal.importing.records import Record
from portal.importing.report import Problem, UnreadableFile
from portal.importing.sources import HEAD_BYTES, Source

CSL = {
    "id": "key1",
    "title": "Café <i>noise</i>",
    "author": [{"family": "Author", "given": "Ann"}],
    "issued": {"date-parts": [[2016, 3]]},
    "DOI": "10.1/a<b",
}
ONE_PAPER = {
    "ris": "1.\nTY  - JOUR\nID  - 7\nTI  - Café\n noise\nAU  - Author, Ann\nDA  - 2016/03//\n"
    "DO  - 10.1/a<b\nER  -\n",
    "nbib": "PMID- 1\nTI  - Café\n      noise\nFAU - Author, Ann\nAU  - Author A\n"
    "DP  - 2016 Mar-Apr\nLID - S1 [pii]\nAID - 10.1/a\n      <b [doi]\n",
    "endnote": "%0 Book\n%T Café noise\n%A Author, Ann\n%D 2016\n%8 Mar\n%R 10.1/a<b\n",
    "wos": "FN Web of Science\nPT J\nAU Author, A\nAF Author, Ann\nTI Café\n   noise\nPD MAR\n"
    "PY 2016\nDI 10.1/a<b\nER\n\nEF\n",
    "wos-table": "PT\tAF\tTI\tPD\tPY\tDI\nJ\tAuthor, Ann\tCafé noise\tMAR\t2016\t10.1/a<b\n",
    "sheet": "My list\n\nID;TITLE;Author;Date;DOI\n1;Café noise;Author, Ann;March 2016;10.1/a<b\n",
    "csl": json.dumps([CSL], indent=2),
    "crossref": json.dumps({"status": "ok", "message": CSL | {"title": [CSL["title"]]}}),
}


def read(content, **limits):
    content = content.encode() if isinstance(content, str) else content
    return list(read_papers(Source(io.BufferedReader(io.BytesIO(content)), **limits)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ONE_PAPER)
def test_every_format_gives_the_same_paper(name, encoding):
    [paper] = read(ONE_PAPER[name].replace("\n", "\r\n").encode(encoding))
    assert (paper.id, paper.title, paper.authors) == ("", "Café noise", ["Ann Author"])
    assert (paper.published, paper.doi) == ("2016-03", "10.1/a<b")


@pytest.mark.parametrize(
    "text",
    [
        "TY  - JOUR\nTI  - A\nTY  - JOUR\nTI  - B",
        "TI  - A\nER  -\nTI  - B\nER  -\nER  -",
        "TY  - JOUR\nTI  - A\nER  -\n\ufeffTY - JOUR\nTI - B\nER -",
        "TY  - JOUR\nTI  \u2013 A\nER  -\nTY  - JOUR\nTI  - B",
        "```\nTitle,Year\nA,2016\nB,2017\n```",
        "PMID- 1\nTI  - A\n\nTI  - B",
        "TY  - JOUR\nTI  - A\nN1  - Cite as\n@book{a,\nER  -\nTY  - JOUR\nTI  - B",
        '[{"title": "A"}]\n[{"title": "B"}]',
        '{"items": [{"title": "A"}, {"title": "B"}]}',
    ],
)
def test_no_record_is_lost_from_a_damaged_or_joined_file(text):
    assert [paper.title for paper in read(text)] == ["A", "B"]


def test_a_tab_separated_title_may_start_with_a_quotation():
    assert read('TI\tPY\n"Go" and stop\t2016\n')[0].title == '"Go" and stop'


def test_a_list_of_titles_may_hold_commas():
    assert read("Title\nOne, two\n")[0].title == "One, two"


def test_scopus_may_give_more_cells_about_funding_than_headers():
    assert read("Title,Funding Text 1,PubMed ID\nT,One,Two,12")[0].pubmed_id == "12"


@pytest.mark.parametrize("cell", ["27,042,904", "27 042 904", "27042904.0"])
def test_a_spreadsheets_number_format_does_not_change_a_pubmed_id(cell):
    assert read(f"Title;PMID\nT;{cell}")[0].pubmed_id == "27042904"


def test_an_ambiguous_date_in_a_table_keeps_its_year_and_says_so():
    [paper] = read("Title,Date\nT,01/02/2024")
    assert paper.published == "2024"
    assert "'01/02/2024' is unclear" in paper.notes[0]


def test_what_the_owner_added_stays_apart_and_paths_are_dropped():
    [paper] = read(
        "Key,Title,Url,Notes,Manual Tags,Automatic Tags,Extra,File Attachments\n"
        "K1,T,file:///home/a.pdf,<p>Weak</p>,to read; mine,Voles,PMID: 12 PMCID: PMC3,/home/a.pdf"
    )
    own = {"own_note": "Weak", "own_tags": ["to read", "mine"]}
    public = {"keywords": ["Voles"], "keywords_are_published": True, "pubmed_id": "12"}
    assert paper == Record(line=2, title="T", **public, **own)


@pytest.mark.parametrize(
    "text",
    [
        "TY  - JOUR\nTI  - T\nU1  - paperkin-id: x/1\nU2  - paperkin-categories: a; b\nER  -",
        '[{"title": "T", "custom": {"paperkin_id": "x/1", "paperkin_categories": ["a", "b"]}}]',
        "id,title,categories\nx/1,T,a; b",
    ],
)
def test_our_own_files_give_an_id_and_categories(text):
    [paper] = read(text)
    assert (paper.id, paper.categories) == ("x/1", ["a", "b"])


def test_arxivs_snapshot_dates_a_paper_by_its_first_version():
    days = ["Mon, 2 Apr 2007 19:18:42 GMT", "Tue, 24 Jul 2007 20:10:27 GMT"]
    item = {"id": "0704.0001", "title": "T", "authors_parsed": [["Author", "A.", "Jr"]]}
    [paper] = read(json.dumps(item | {"versions": [{"created": day} for day in days]}))
    assert (paper.arxiv_id, paper.published) == ("0704.0001", "2007-04-02")
    assert paper.authors == ["A. Author Jr"]


@pytest.mark.parametrize(
    "text",
    [
        '{"title": "T", "retracted": true}',
        "PMID- 1\nTI  - T\nPT  - Retracted Publication",
        '{"title": ["T"], "type": "journal-article", "updated-by": [{"type": "retraction"}]}',
    ],
)
def test_a_retraction_is_kept(text):
    assert read(text)[0].is_retracted


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"%PDF-1.7\n\xff", "PDF"),
        (b"PK\x03\x04..xl/workbook.xml", "as CSV"),
        (b"PK\x03\x04..a.bib", "unpack"),
        ("<?xml version='1.0'?><xml><records>", "EndNote XML"),
        ("<feed><totalResults>1", "not a whole reply"),
        ("Title,Year\n", "no papers"),
        ("[]", "no papers"),
        ('[{"title": "A"},', "cut short"),
        ('[{"title": "A"},\n{"title"]', "line 2: not valid JSON"),
    ],
)
def test_an_unreadable_file_names_the_cause(content, cause):
    with pytest.raises(UnreadableFile, match=cause):
        read(content)


def test_a_caller_may_lower_the_size_limit():
    with pytest.raises(UnreadableFile, match="over 10 bytes"):
        read(ONE_PAPER["ris"], largest_bytes=10)


def test_a_format_that_is_read_whole_has_its_own_limit(monkeypatch):
    monkeypatch.setattr(sources, "LARGEST_WHOLE_BYTES", 10)
    with pytest.raises(UnreadableFile, match="over 10 bytes"):
        read(ONE_PAPER["csl"])


@pytest.mark.parametrize(
    ("cell", "names"),
    [
        ("Curie, Marie; van der Waals, J. D.", ["Marie Curie", "J. D. van der Waals"]),
        (
            "Marie Curie, Pierre Curie and Lise Meitner",
            ["Marie Curie", "Pierre Curie", "Lise Meitner"],
        ),
        ("Curie M.S., Wu C.-S.", ["M.S. Curie", "C.-S. Wu"]),
        ("Curie, M., Curie, P., & Wu, C. S.", ["M. Curie", "P. Curie", "C. S. Wu"]),
        ("Steele, Guy, Jr. (123); CERN", ["Guy Steele Jr.", "CERN"]),
    ],
)
def test_names_come_out_in_reading_order(cell, names):
    assert split_names(cell) == names


@pytest.mark.parametrize(
    ("date", "year", "expected"),
    [("Jun 5", "2011", "2011-06-05"), ("2019 Spring", "", "2019"), ("01/02/2024", "", "2024")],
)
def test_a_date_is_as_exact_as_is_certain(date, year, expected):
    assert publication_date(date, year) == expected


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        (
            "<jats:title>Abstract</jats:title><jats:p>One.</jats:p><jats:p>Two.</jats:p>",
            "One. Two.",
        ),
        ("CO<sub>2</sub> &amp; &lt;i&gt;E. coli&lt;/i&gt;", "CO2 & E. coli"),
        ("$a<b$ and $c>d$, the mean <p>, p<0.05 &notit;",) * 2,
    ],
)
def test_markup_becomes_plain_text(markup, text):
    assert plain_text(markup) == text


@settings(max_examples=100, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from("\n".join(ONE_PAPER.values()).splitlines()) | st.text(), max_size=9)
)
def test_jumbled_lines_give_records_or_a_named_cause(lines):
    with suppress(UnreadableFile):
        assert {type(item) for item in read("\n".join(lines))} <= {Record, Problem}


KEYS = st.sampled_from([*CSL, "date-parts", "family", "custom", "note"])
VALUES = st.recursive(
    st.none() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=5,
)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.dictionaries(KEYS, VALUES, max_size=4))
def test_a_csl_item_of_any_shape_gives_text(item):
    paper = record_from_csl(item)
    assert all(isinstance(text, str) for text in [paper.title, paper.published, *paper.authors])


@pytest.mark.parametrize("offset", [-1, 0, 5000])
def test_an_accent_at_or_past_the_end_of_the_head_is_read(offset):
    start = "title,abstract\n" + f"Plain,{'word ' * 200}\n" * 1000
    padding = "x" * (HEAD_BYTES + offset - len(start) - len("Last,"))
    *_, last = read(f"{start}Last,{padding}ö\n")
    assert last.abstract.endswith("xö")
