import json

import pytest

from portal.harvesting.lookup import look_up
from portal.harvesting.services.arxiv import parse_atom
from portal.importing.cleaning import clean_record
from tests.harvesting.replies import atom, recording
from tests.support import shared_file


def test_each_id_gets_a_record_or_a_problem_that_names_it(service):
    service.replies += [atom("2603.00001"), (404, {}, "Resource not found.")]
    found, unknown, no_doi = look_up(["arXiv:2603.00001v1", "2603.00002"], ["10.1000/a?b"])
    assert (found.id, found.categories) == ("2603.00001", ["cs.LG"])
    assert unknown.cause == "2603.00002: arXiv does not know it."
    assert no_doi.cause == "10.1000/a?b: Crossref does not know it."
    assert service.asked[1].path == "/works/10.1000%2Fa%3Fb"


def test_an_outage_is_found_out_once(service):
    problems = list(look_up([], [f"10.1000/{number}" for number in range(10)]))
    assert ["Try again later" in problem.cause for problem in problems] == [True] * 10
    assert len(service.asked) == 3


def test_an_error_under_status_200_is_no_paper(service):
    service.replies.append(recording("arxiv-api-error-400.xml"))
    [problem] = look_up(["2603.00001"], [])
    assert "incorrect id format" in problem.cause


def test_an_empty_page_is_asked_for_again_and_then_reported(service):
    service.replies += [shared_file("formats/cases/09-empty-page.xml").read_bytes()] * 3
    [problem] = look_up(["2603.00001"], [])
    assert "incomplete" in problem.cause
    assert len(service.asked) == 3


def test_crossrefs_recording(service):
    service.replies.append(recording("crossref-work.json"))
    [record] = look_up([], ["10.1371/journal.pone.0033693"])
    assert record.title.startswith("Methylphenidate Exposure Induces")
    assert not record.is_retracted  # It has a correction, which is no retraction.


def test_crossref_marks_a_retraction(service):
    work = {"DOI": "10.1000/1", "title": ["Work"], "updated-by": [{"type": "retraction"}]}
    service.replies.append(json.dumps({"message": work}))
    assert next(look_up([], ["10.1000/1"])).is_retracted


def test_a_related_doi_that_is_no_text_is_dropped(service):
    relation = {"has-preprint": [{"id": 7, "id-type": "doi"}]}
    work = {"DOI": "10.1000/1", "title": ["Work"], "relation": relation}
    service.replies.append(json.dumps({"message": work}))
    record = clean_record(next(look_up([], ["10.1000/1"])))
    assert (record.doi, record.other_dois) == ("10.1000/1", [])


@pytest.mark.parametrize(
    ("name", "count", "title"),
    [
        ("page1", 10, "Testing Deep Learning Models"),
        ("page2", 10, "The Sample Complexity"),
        ("old-style-id", 1, "Frequency of Hot Jupiters"),
        ("one-of-two-ids", 1, "Proceedings of Workshop AEW10"),
        ("title-zero", 1, "0"),
    ],
)
def test_arxivs_recordings(name, count, title):
    records = parse_atom(recording(f"arxiv-api-{name}.xml"))
    assert (len(records), records[0].title[: len(title)]) == (count, title)


def test_old_ids_keep_their_archive():
    records = parse_atom(shared_file("formats/cases/08-old-ids.xml").read_bytes())
    assert [record.id for record in records] == ["solv-int/9801999", "cs/9801999"]


@pytest.mark.parametrize(
    ("comment", "is_retracted"),
    [
        ("This paper has been withdrawn by the author", True),
        ("Withdrawn: Lemma 2 is wrong", True),
        ("Withdrawn from ICLR", False),
        ("Replaces a paper that was withdrawn", False),
    ],
)
def test_withdrawals_in_comments(comment, is_retracted):
    assert parse_atom(atom("2603.00001", comment=comment))[0].is_retracted == is_retracted
