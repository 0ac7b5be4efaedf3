import re

import numpy as np
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from portal.index import catalogue as index
from portal.index.catalogue import current_catalogue
from portal.meaning.encoder import current_encoder
from portal.meaning.models import EmbeddedPaper, Embedding
from portal.papers.writing import delete_papers, save_papers
from portal.signals import meanings_added
from tests.support import make_paper, run_queued_jobs
from tracking.embedding import filling
from tracking.embedding.filling import fill_all, fill_some
from tracking.reading.models import View

pytestmark = pytest.mark.usefixtures("model")

TITLES = [
    "Automobiles that steer themselves",
    "Protein folding in yeast",
    "Driverless car navigation",
    "Bounds on prime gaps",
    "Dark matter in dwarf galaxies",
]


def vector_of(paper):
    return current_catalogue().meaning.vectors(np.array([paper.pk]))[0]


@pytest.fixture
def papers(model):
    papers = [make_paper(title) for title in TITLES]
    run_queued_jobs()
    return papers


@pytest.fixture
def one_paper_a_job(monkeypatch):
    monkeypatch.setattr(filling, "CHUNK_SIZE", 1)
    monkeypatch.setattr(filling, "JOB_SECONDS", 0)


def test_a_paraphrase_with_no_shared_words_is_nearest(papers):
    scores = current_catalogue().meaning.similarities(vector_of(papers[0]))
    assert np.argsort(-scores)[:2].tolist() == [papers[0].pk, papers[2].pk]


def test_a_typed_query_finds_its_paper(papers):
    meaning = current_catalogue().meaning
    assert (
        meaning.similarities(meaning.whiten(current_encoder().embed(["astronomy"])[0])).argmax()
        == papers[4].pk
    )


def test_a_vector_hardly_depends_on_its_batch():
    texts = [f"{title}. " * 60 for title in TITLES]
    embed = current_encoder().embed
    assert embed(texts)[0] @ embed(texts[:1])[0] > 0.98


def test_read_papers_come_first_and_then_the_newest(reader, one_paper_a_job):
    by_year = {year: make_paper(year, published=year) for year in ["2010", "1990", "2020", "2000"]}
    View.objects.create(reader=reader, paper=by_year["1990"])
    fill_some()
    assert EmbeddedPaper.objects.count() == 1
    run_queued_jobs()
    order = EmbeddedPaper.objects.order_by("pk").values_list("paper__title", flat=True)
    assert list(order) == ["1990", "2020", "2010", "2000"]


@pytest.mark.skipif(connection.vendor != "postgresql", reason="it reads PostgreSQL's plans")
def test_views_are_not_scanned_for_each_paper_once_they_outgrow_memory(reader):
    paper = make_paper("Read often")
    View.objects.bulk_create(View(reader=reader, paper=paper) for _ in range(5000))
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE tracking_view; SET LOCAL work_mem = '64kB'")
        with CaptureQueriesContext(connection) as captured:
            fill_some()
        query = next(each["sql"] for each in captured if "tracking_view" in each["sql"])
        cursor.execute(f"EXPLAIN {query}")
        assert not re.search(r"Materialize[^>]*->[^>]* on tracking_view", str(cursor.fetchall()))


def test_listeners_hear_of_the_first_vectors_and_the_last(one_paper_a_job):
    heard = []

    def listen(**_):
        heard.append(EmbeddedPaper.objects.count())

    meanings_added.connect(listen)
    for title in TITLES:
        make_paper(title)
    run_queued_jobs()
    fill_some()
    meanings_added.disconnect(listen)
    assert heard == [1, 5]


def test_new_vectors_leave_the_words_as_they_are():
    paper = make_paper()
    before = current_catalogue()
    fill_some()
    assert current_catalogue().words is before.words
    assert current_catalogue().meaning.embedded[paper.pk]
    assert not before.meaning.embedded[paper.pk]


def test_a_fresh_host_has_the_same_vectors(papers, settings, tmp_path, monkeypatch):
    before = vector_of(papers[0])
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(index, "_loaded", None)
    assert before.any()
    assert np.array_equal(vector_of(papers[0]), before)


def test_a_paper_imported_again_keeps_its_vector(papers):
    before = vector_of(papers[0])
    delete_papers([papers[0].pk])
    assert not vector_of(papers[0]).any()
    again = make_paper(TITLES[0])
    assert fill_all() == ""
    assert Embedding.objects.count() == len(TITLES)
    assert np.array_equal(vector_of(again), before)


def test_an_edited_paper_gets_a_new_vector(papers):
    papers[0].title = "Unseen mass in small galaxies"
    save_papers([(papers[0], [])])
    run_queued_jobs()
    assert vector_of(papers[0]) @ vector_of(papers[4]) > vector_of(papers[0]) @ vector_of(papers[2])
