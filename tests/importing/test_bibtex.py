import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from portal.importing.formats.bibtex import read_bibtex
from portal.importing.formats.detecting import read_papers
from portal.importing.report import Problem, UnreadableFile
from portal.importing.sources import Source
from tests.support import shared_file

GOOD = "@article{good, title = {Good}}\n"


def read(fields, before=""):
    [record] = read_bibtex(f"{before}@article{{key,\n{fields}\n}}")
    return record


def test_real_exports_give_their_counts_and_first_titles():
    with shared_file("formats/SOURCES.tsv").open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
    for row in (row for row in rows if row["file"].endswith(".bib")):
        with shared_file(f"formats/{row['file']}").open("rb") as file:
            titles = [record.title for record in read_papers(Source(file))]
        assert len(titles) == int(row["records"]), row["file"]
        expected = row["first_title"].replace("pre-Columbian", "preColumbian")
        assert titles[0] == expected.replace("GaN(0001̄)", r"${\rm GaN}(000\bar{1})$")


@pytest.mark.parametrize(
    "entry",
    [
        "@online{a, title = {T}}",
        '@ARTICLE(a, TITLE = "T")',
        "@article{\n title = {T}}",
        "@article\n{a, title = {T}}",
        "@article{good, title = {T}, title = {Again}}",
        "@article{a, year = {2020}\n title = {T}}",
        "@article{a,\n % title = {Old},\n % Checked, twice\n title = {T}, % new, too\n}",
        "% @misc{old,\n%  title = {Old},\n% }\n@misc{a, title = {T}}",
        "@comment{x}\n@preamble{y}\nStray words\n@misc{a, title = {T}}",
    ],
)
def test_loosely_written_entries_are_read(entry):
    assert [each.title for each in read_bibtex(f"{GOOD}{entry}\n{GOOD}")] == ["Good", "T", "Good"]


@pytest.mark.parametrize("entry", ["@misc{a, title = {Open,\n", "misc{a,\n title = {No at}}\n"])
def test_a_broken_entry_is_reported_and_the_rest_read(entry):
    _, problem, after = read_bibtex(GOOD + entry + GOOD)
    assert (problem.line, problem.skipped, after.title) == (2, True, "Good")


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        (r"{The {DNA} of Schr{\"o}dinger}", "The DNA of Schrödinger"),
        (r"40% \& 50\% of {$x_{1}$}", "40% & 50% of $x_{1}$"),
        (r"CO\textsubscript{2} in \enquote{<i>Mus</i>}", "CO₂ in “Mus”"),
        (r"\{a\} \unknown{b}{c} \ensuremath{\alpha}", r"{a} \unknown{b}{c} $\alpha$"),
        ("{" * 5000 + "Deep" + "}" * 5000, "Deep"),
    ],
    ids=range(5),
)
def test_text_is_as_printed(tex, text):
    assert read(f"title = {{{tex}}}").title == text


@pytest.mark.parametrize(
    ("field", "names"),
    [
        ("Curie, Marie AND\n Pierre Curie and others", ["Marie Curie", "Pierre Curie"]),
        ("King, Jr., Martin Luther", ["Martin Luther King Jr."]),
        ("{Food and Drug Administration, US}", ["Food and Drug Administration, US"]),
        ("family=Waals, given=Johannes, prefix=van der", ["Johannes van der Waals"]),
        ("M. Curie, P. Curie, H. Becquerel", ["M. Curie", "P. Curie", "H. Becquerel"]),
    ],
)
def test_names_are_in_reading_order(field, names):
    assert read(f"author = {{{field}}}").authors == names


@pytest.mark.parametrize(
    ("fields", "published"),
    [
        ("date = {2021-03-04/2021-03-06}", "2021-03-04"),
        ("year = 2019, month = sep", "2019-09"),
        ("year = {2019a}, month = {7--8}", "2019-07"),
        ("year = 2019, month = {OCT 1}", "2019-10-01"),
        ("year = 2019, month = {Spring}", "2019"),
    ],
)
def test_dates(fields, published):
    assert read(fields).published == published


@pytest.mark.parametrize(
    "fields",
    [
        "eprint = {1706.03762v2}, archivePrefix = {arXiv}",
        "journal = {arXiv preprint arXiv:1706.03762}",
        "journal = {CoRR}, volume = {abs/1706.03762}",
        "note = {arXiv:1706.03762 [cs]}",
    ],
)
def test_arxiv_ids_are_found(fields):
    record = read(fields)
    assert (record.arxiv_id, record.id, record.own_note) == ("1706.03762", "", "")


def test_addresses_are_not_tex():
    record = read(r"url = {https://a.org/~a%20b\_c--d}, doi = {10.1000/a{\_}b}, pmid = 12")
    assert (record.url, record.doi) == ("https://a.org/~a%20b_c--d", "10.1000/a_b")
    assert record.pubmed_id == "12"


def test_the_owners_additions_stay_apart_and_paths_are_dropped():
    record = read(
        "annote = {Reread}, groups = {A, B}, keywords = {moss,todo}, mendeley-tags = {todo},"
        " file = {/home/a.pdf}, url = {file:///home/a.pdf}"
    )
    assert (record.own_note, record.own_folders) == ("Reread", ["A", "B"])
    assert (record.own_tags, record.keywords) == (["todo"], ["moss"])
    assert "/home" not in repr(record)


def test_macros_are_joined():
    assert read('journal = JP # " B"', '@string{jp = "Ponds"}\n').venue == "Ponds B"


def test_an_undefined_macro_costs_only_its_field():
    record = read("title = {T}, journal = nowhere")
    assert (record.title, record.venue) == ("T", "")
    assert "nowhere" in record.notes[0]


def test_macros_that_keep_doubling_are_refused():
    with pytest.raises(UnreadableFile, match="macros"):
        list(read_bibtex('@string{a = "aa"}\n' + "@string{a = a # a}\n" * 60))


def test_crossref_gives_date_and_venue_but_not_identifiers_even_in_a_circle():
    child, _ = read_bibtex(
        "@incollection{a, title = {Part}, crossref = {B}}\n"
        "@book{b, title = {Whole}, year = 2011, doi = {10.1000/b}, crossref = {a}}"
    )
    assert (child.published, child.venue, child.doi) == ("2011", "Whole", "")


@given(st.lists(st.sampled_from([*'{}()"#=,%\\ \n', "@misc{", "@string{", "title", "year"])))
def test_nothing_before_an_entry_makes_it_vanish(pieces):
    *_, last = read_bibtex("".join(pieces) + " \n" + GOOD)
    assert not isinstance(last, Problem)
    assert last.title == "Good"
