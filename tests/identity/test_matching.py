from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from portal.importing.loading import Authority, load_records
from portal.importing.records import Record
from portal.papers.identifiers import find_papers
from portal.papers.merging import share_paper
from portal.papers.models import Identifier, Paper

pytestmark = pytest.mark.django_db

WORK = {"title": "Schrödinger's cat: a review", "authors": ["Ann van Author"], "published": "2020"}
ARXIV = {"arxiv_id": "2001.00001"}
DOI = {"doi": "10.5555/a"}


def load(*records, **options):
    papers = []
    load_records(
        [Record(**WORK | fields) for fields in records],
        on_loaded=lambda pairs: papers.extend(paper for _, paper in pairs),
        **options,
    )
    return [Paper.objects.get(pk=paper.pk) for paper in papers]


def harvest(*records):
    return load(*records, authority=Authority.SERVICE)


def upload(reader, *records):
    return load(*records, authority=Authority.READER, reader=reader)


@pytest.fixture(params=["in one batch", "one by one"])
def count_after(request):
    def count(*records):
        for _ in range(2):
            for batch in [records] if request.param == "in one batch" else zip(records):
                load(*batch)
        return Paper.objects.count()

    return count


@pytest.mark.parametrize(
    "records",
    [
        (ARXIV, {"title": "Other", "url": "https://arxiv.org/pdf/2001.00001v3.pdf"}),
        (ARXIV, {"title": "Other", "doi": "10.48550/arXiv.2001.00001"}),
        (DOI | {"id": "a"}, {"id": "b", "title": "Other", "doi": "https://doi.org/10.5555/A"}),
        ({"pubmed_id": "12"}, {"title": "Other", "url": "https://pubmed.ncbi.nlm.nih.gov/12/"}),
        ({}, {"title": "SCHRODINGER’S CAT - A Review.", "authors": ["van Author, A."]}),
        ({}, {"authors": ["van Author AB", "B. Other"]}),
        ({"doi": "10.48550/arXiv.2001.00001"}, DOI | {"published": "2022"}),
        (DOI, {"doi": "10.1101/2020.01.01.1", "other_dois": ["10.5555/a"]}),
        (ARXIV, DOI | {"title": "Renamed"}, ARXIV | DOI),
    ],
)
def test_records_of_one_paper_merge(count_after, records):
    assert count_after(*records) == 1


@pytest.mark.parametrize(
    "records",
    [
        (DOI, {"doi": "10.5555/b"}),
        (DOI, {"doi": "10.5555/b"}, {}, ARXIV),
        (ARXIV, {"arxiv_id": "2001.00002"}),
        (ARXIV | DOI, DOI | {"arxiv_id": "2001.00002", "title": "Next in the volume"}),
        ({"id": "a"}, {"id": "b"}, {}),
        ({}, {"published": "2021"}),
        (ARXIV, DOI | {"published": "2023"}),
        ({}, {"authors": ["Ann Other"]}),
        ({"authors": [], "venue": "One"}, {"authors": [], "venue": "Two"}),
        (ARXIV | {"authors": []}, DOI | {"authors": []}),
    ],
)
def test_records_of_two_papers_stay_apart(count_after, records):
    assert count_after(*records) == 2


def test_every_given_id_keeps_working(reader_client):
    [made] = load(DOI)
    paper, _ = load(DOI | {"id": "a"}, DOI | {"id": "b"})
    assert paper.public_id == "a"
    assert find_papers(["a", "b"]) == {"a": paper.pk, "b": paper.pk}
    for old in (made.public_id, "b"):
        assert reader_client.get(f"/papers/{old}/").url == "/papers/a/"


def test_a_match_without_the_id_only_fills_gaps():
    _, paper = load(DOI, DOI | {"title": "Other", "abstract": "New"})
    assert (paper.title, paper.abstract) == (WORK["title"], "New")


def test_a_service_revises_its_paper_but_never_makes_it_newer():
    harvest(ARXIV | {"abstract": "First", "published": "2020-03-01"})
    harvest(ARXIV | {"abstract": "Second", "published": "2021-01-01"})
    [paper] = harvest(DOI | {"abstract": "Journal's", "published": "2022", "is_retracted": True})
    assert (paper.abstract, paper.published, paper.is_retracted) == ("Second", "2020-03-01", True)


def test_an_upload_fills_only_harmless_gaps(reader):
    load(ARXIV)
    claims = {"id": "mine", "url": "https://example.org/", "is_retracted": True, "abstract": "A"}
    [paper] = upload(reader, ARXIV | DOI | claims | {"published": "1999"})
    assert (paper.abstract, paper.published) == ("A", "2020")
    assert not any([paper.doi, paper.url, paper.is_retracted, find_papers(["mine", DOI["doi"]])])


def test_an_upload_joins_no_public_papers(reader):
    load(ARXIV, DOI | {"title": "Other"})
    upload(reader, ARXIV | DOI)
    assert Paper.objects.count() == 2


def test_a_service_replaces_what_an_upload_got_wrong(reader):
    upload(reader, ARXIV | DOI | {"title": "Wrong", "venue": "Wrong"})
    [paper] = harvest(ARXIV)
    assert (paper.title, paper.venue, paper.doi) == (WORK["title"], "", "")
    assert list(Identifier.objects.values_list("kind", flat=True)) == ["arxiv"]


def test_a_manuscript_is_private_to_each_reader(reader, other_reader):
    [mine], [theirs], [public] = upload(reader, {}), upload(other_reader, {}), load({})
    assert [each.private_to for each in (mine, theirs, public)] == [reader, other_reader, None]
    assert upload(reader, {}) == [mine]


def test_a_private_paper_does_not_hold_an_id_against_the_catalogue(reader):
    [private] = upload(reader, {})
    [public] = load({"id": private.public_id})
    assert (public.public_id, public.private_to) == (private.public_id, None)
    assert public != private


def test_a_published_manuscript_joins_its_paper_without_its_private_text(reader):
    upload(reader, {"abstract": "Draft"})
    [paper] = upload(reader, DOI)
    assert (Paper.objects.get(), paper.private_to, paper.abstract) == (paper, None, "")


def test_two_shared_copies_become_one(reader, other_reader):
    [mine], [theirs] = upload(reader, {}), upload(other_reader, {"abstract": "A"})
    assert share_paper(mine) == share_paper(theirs) == Paper.objects.public().get(abstract="A")
    assert Paper.objects.count() == 1


@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has one writer at a time")
@pytest.mark.django_db(transaction=True)
def test_two_imports_at_once_add_each_paper_once():
    def run(_):
        report = load_records(Record(title="T", doi=f"10.5555/{n}") for n in range(400))
        connection.close()
        return report.counts["added"]

    with ThreadPoolExecutor(2) as pool:
        assert sum(pool.map(run, range(2))) == Paper.objects.count() == 400
