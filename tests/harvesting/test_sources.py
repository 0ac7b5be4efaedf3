"""What each service's pages become."""

import json
from datetime import date

import pytest

from portal.harvesting.running import harvest
from portal.harvesting.services.biorxiv import parse_details
from portal.harvesting.services.openalex import record_from_work
from portal.importing.report import Report
from portal.papers.models import Paper
from tests.harvesting.replies import details, entity, oai_page, preprint, recording, work, works
from tests.support import shared_file


def run(source):
    return harvest(source.pk, Report())


def test_arxivs_recorded_pages(service, followed):
    service.replies += [
        recording(f"arxiv-oai-2026-{name}.xml") for name in ("page-with-token", "last-page")
    ]
    assert run(followed()).last_count == 2
    assert service.asked[1].query["resumptionToken"].endswith("cs%253Acs%253ALG%26skip%3D44")
    paper = Paper.objects.get(arxiv_id="2008.11573")
    assert (paper.published, paper.authors[2]) == ("2020-08-26", "Aykut Koç")


@pytest.mark.parametrize(
    ("code", "name"),
    [("cs.LG", "cs:cs:LG"), ("hep-th", "physics:hep-th"), ("astro-ph.CO", "physics:astro-ph:CO")],
)
def test_arxivs_sets(service, followed, code, name):
    run(followed(query=code))
    assert service.asked[0].query["set"] == name


def test_affiliations_are_not_authors(service, followed):
    service.replies.append(oai_page(1, authors="A. Author (1), and B. Writer ((1) MIT, USA)"))
    run(followed())
    assert Paper.objects.get().authors == ["A. Author", "B. Writer"]


def test_a_later_withdrawal_marks_the_paper(service, followed):
    source = followed()
    service.replies += [oai_page(1), oai_page(1, source_type="I")]
    for is_retracted in False, True:
        run(source)
        assert Paper.objects.get().is_retracted == is_retracted


def test_biorxiv_advances_by_the_number_received(service, followed):
    service.replies += [details(preprint(1), preprint(2), total=3), details(preprint(3), total=3)]
    assert run(followed("medrxiv", "Cell Biology")).last_count == 3
    assert service.asked[1].path.startswith("/details/medrxiv/2026-03-01/")
    assert service.asked[1].path.endswith("/2")


def test_biorxivs_overstated_total_is_only_noted(service, followed):
    case = json.loads(shared_file("formats/cases/10-biorxiv-overcount.json").read_bytes())
    service.replies += map(json.dumps, case.values())
    source = run(followed("biorxiv", "Zoology"))
    assert (source.last_count, source.error) == (1, "")
    assert "1 of 3" in source.note


def test_biorxivs_error_under_status_200_fails_the_harvest(service, followed):
    service.replies += [details(status="database is down")] * 3
    source = run(followed("biorxiv", "Zoology"))
    assert "database is down" in source.error
    assert source.covered_to is None


def test_versions_of_a_preprint_are_one_record():
    revised = preprint(1, version="2", date="2026-05-05", type="withdrawn", published="10.1000/1")
    [record] = parse_details(details(revised, preprint(1)))
    assert (record.published, record.is_retracted) == ("2026-03-02", True)
    assert (record.other_dois, record.categories) == (["10.1000/1"], ["Cell Biology"])
    assert record.authors == ["A. Author", "B. C. Writer"]


def test_biorxivs_recording():
    records = parse_details(recording("biorxiv-details.json"))
    assert (len(records), records[0].title[:25]) == (3, "Laterality of subcortical")


def test_openalexs_recording():
    record = record_from_work(json.loads(recording("openalex-preprint.json")))
    assert record.abstract.startswith("Abstract This article presents a practical roadmap for")
    assert (record.doi, record.categories[0]) == ("10.1101/097196", "Information Systems")


@pytest.mark.parametrize(
    ("query", "reply", "path"),
    [
        ("2050-084X", json.dumps(entity("S1234", "eLife")), "/sources/issn:2050-084X"),
        ("elife", works(entity("S9999", "eLife Digest"), entity("S1234", "eLife")), "/sources"),
    ],
)
def test_a_journal_is_found_and_paged_through(service, followed, query, reply, path):
    service.replies += [reply, works(work(1), cursor="a+b="), works(work(2, topics=None))]
    source = run(followed("journal", query))
    assert (source.name, source.last_count, service.asked[0].path) == ("eLife", 2, path)
    assert service.asked[2].query["cursor"] == "a+b="
    assert service.asked[2].query["filter"].startswith("primary_location.source.id:S1234,")


def test_namesakes_are_listed_and_not_guessed_between(service, followed):
    service.replies.append(works(entity("A1111", "A. Author"), entity("A2222", "A Author")))
    assert "A2222 (A Author, 12 works)" in run(followed("author", "A. Author")).error


def test_too_broad_a_query_is_refused(service, followed):
    service.replies.append(works(work(1), count=2_000_000))
    assert "narrower" in run(followed("words", "the")).error


def test_a_paper_retracted_long_after_its_harvest_is_marked(service, followed):
    source = followed("words", "snails", covered_to=date(2026, 9, 1))
    service.replies += [works(work(1)), works(work(1, is_retracted=True))]
    run(source)
    assert "2026-03-01,is_retracted:true" in service.asked[1].query["filter"]
    assert Paper.objects.get().is_retracted


@pytest.mark.parametrize(
    ("name", "count", "title"),
    [("cursor-page", 1, "Clinical features"), ("list-2026", 2, "Multiplex Genome")],
)
def test_openalexs_recorded_lists(service, followed, name, count, title):
    source = followed("words", "snails", cursor="midway", began_on=date(2026, 3, 5))
    service.replies += [recording(f"openalex-{name}.json"), recording("openalex-empty.json")]
    assert run(source).last_count == count
    assert Paper.objects.filter(title__startswith=title).exists()
