from datetime import UTC, datetime

import pytest

from portal.accounts.models import Reader
from portal.importing.batches import SMALLEST_BATCH
from portal.importing.report import Report
from portal.library.models import LibraryEntry
from portal.ratings.models import Rating
from portal.ratings.writing import rate_paper
from tests.support import make_paper
from tracking.importing.loading import load_rows
from tracking.importing.rows import ActivityRow
from tracking.reading.models import View
from tracking.reading.recording import LONGEST_VIEW_SECONDS
from tracking.signals import history_imported


@pytest.fixture
def paper(db):
    return make_paper(public_id="2503.10906", doi="10.5555/ABC")


@pytest.fixture
def import_rows(run_import, paper):
    header = "reader,paper,time,seconds,rating"
    return lambda *rows: run_import("import_activity", "\n".join([header, *rows]))


@pytest.fixture
def announced():
    calls = []

    def listen(reader_ids, **kwargs):
        calls.append(reader_ids)

    history_imported.connect(listen)
    yield calls
    history_imported.disconnect(listen)


def test_a_timed_row_is_a_view(import_rows):
    assert import_rows("reader,2503.10906,2024-03-05T14:00Z,99999").code == 0
    view = View.objects.get()
    assert view.opened_at == datetime(2024, 3, 5, 14, tzinfo=UTC)
    assert (view.seconds, LibraryEntry.objects.count()) == (LONGEST_VIEW_SECONDS, 0)


def test_an_untimed_row_is_a_library_entry(import_rows, paper):
    import_rows("reader,2503.10906,,,Good")
    assert (LibraryEntry.objects.get().paper, View.objects.count()) == (paper, 0)
    assert Rating.objects.values_list("value", "rated_at").get() == ("good", None)


def test_a_new_reader_cannot_sign_in(import_rows):
    import_rows("new,2503.10906")
    assert not Reader.objects.get(username="new").has_usable_password()


def test_a_reader_is_found_in_any_letter_case(import_rows, reader):
    import_rows("READER,2503.10906")
    assert LibraryEntry.objects.get().reader == reader


@pytest.mark.parametrize("name", ["arXiv:2503.10906v2", "https://doi.org/10.5555/abc", "old"])
def test_a_paper_is_found_by_any_of_its_names(import_rows, paper, name):
    paper.identifiers.create(kind="alias", value="old")
    import_rows(f"reader,{name}")
    assert LibraryEntry.objects.get().paper == paper


def test_a_second_run_writes_and_announces_nothing(import_rows, announced):
    rows = ["a,2503.10906,2024-03-05,9,good", "b,2503.10906,,,bad"]
    assert "1 views, 1 library entries, 2 ratings, 2 new readers" in import_rows(*rows).out
    assert "0 views, 0 library entries, 0 ratings, 0 new readers" in import_rows(*rows).out
    assert len(announced) == 1


@pytest.mark.parametrize("time", ["", "2024-03-05"])
def test_a_rating_made_on_the_site_stays(import_rows, reader, paper, time):
    rate_paper(reader, paper, Rating.Value.GOOD)
    import_rows(f"reader,2503.10906,{time},,bad")
    assert Rating.objects.get().value == "good"


def test_the_latest_rating_wins_in_any_order(import_rows):
    rows = [",,bad", "2024-03-05,,good", "2024-03-04,,moderate"]
    import_rows(*(f"reader,2503.10906,{row}" for row in rows))
    assert Rating.objects.get().value == "good"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("bad,missing", "no paper has the id 'missing'"),
        (",2503.10906", "names no reader"),
        ("b\0d,2503.10906", "control character"),
        ("bad,2503.10906,01/02/2024", "day or month first"),
        ("bad,2503.10906,2999-01-01", "in the future"),
        ("bad,2503.10906,,,5", "not good, moderate or bad"),
        ("bad,2503.10906,,1,5,good", "more cells"),
        ('"bad,2503.10906', "quotation mark"),
    ],
)
def test_a_bad_row_is_reported_and_the_rest_load(import_rows, announced, row, cause):
    result = import_rows(row, "reader,2503.10906")
    assert result.code == 1
    assert "line 2: skipped" in result.err
    assert cause in result.err
    assert announced == [[Reader.objects.get(username="reader").pk]]


def test_an_interrupted_import_announces_what_it_wrote(paper, reader, announced):
    def rows():
        yield from [ActivityRow(2, "reader", paper.public_id, None)] * SMALLEST_BATCH
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        load_rows(rows(), Report())
    assert announced == [[reader.pk]]


@pytest.mark.parametrize(
    "content",
    [
        "Reading log\r\n\r\n Paper ;READER;\r\n;;\r\n2503.10906; José;\r\n".encode("cp1252"),
        "reader\tpaper\nJosé\t2503.10906\n".encode("utf-16"),
        '"reader", "paper"\r"José", "2503.10906"\rreader,paper'.encode("utf-8-sig"),
    ],
)
def test_a_table_loads_however_it_was_saved(run_import, paper, content):
    assert run_import("import_activity", content).code == 0
    assert LibraryEntry.objects.get().reader.username == "José"


def test_a_file_without_a_header_says_so(run_import):
    result = run_import("import_activity", "a,2503.10906\n")
    assert result.code == 1
    assert "no header line with the columns reader and paper" in result.err


@pytest.mark.parametrize(
    ("typed", "seconds"), [('"44,6"', 45), ("4.5E+01", 45), ("1 200", 1200), ("1.200", 0), ("x", 0)]
)
def test_seconds_are_read_as_typed_or_dropped_with_a_note(import_rows, typed, seconds):
    result = import_rows(f"reader,2503.10906,2024-03-05,{typed}")
    assert (result.code, View.objects.get().seconds) == (0, seconds)
    assert ("dropped seconds" in result.err) == (seconds == 0)
