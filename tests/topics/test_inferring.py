import json
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from django.core.management import call_command

from portal.categories.models import Category
from portal.index.catalogue import current_catalogue
from portal.jobs.models import PendingJob
from portal.papers.forms import PaperForm
from portal.papers.models import Paper, Placement
from portal.papers.writing import PAPERS, delete_papers, save_papers
from portal.revisions.models import Revision
from portal.topics import inferring
from portal.topics.inferring import infer_all, infer_new
from tests import lab
from tests.support import make_paper, run_queued_jobs
from tests.topics.subjects import SUBJECTS, add_subjects

pytestmark = pytest.mark.django_db


def inferred(paper):
    placements = paper.placements.filter(inferred=True).order_by("position")
    return [placement.category for placement in placements]


def placements():
    return set(Placement.objects.values_list("paper", "category", "category__name", "inferred"))


def test_a_paper_joins_the_category_that_it_fits_to_a_low_degree():
    lab.add_papers()
    paper = make_paper("Spectra of red giant stars", categories=())
    run_queued_jobs()
    [category] = inferred(paper)
    assert category.code == "astro-ph.SR"
    assert current_catalogue().categories.degrees[paper.pk, category.pk] == 0.5


def test_papers_that_fit_no_category_get_topics_named_from_their_titles():
    lab.add_papers()
    add_subjects()
    infer_all()
    for subject, phrases in SUBJECTS.items():
        topic = inferred(lab.paper(f"{subject}-0"))[0]
        assert topic.is_topic
        assert set(topic.name.lower().split(", ")) <= set(phrases)


def test_only_a_dominating_category_is_divided():
    add_subjects(["q-bio.OT"])
    lab.add_papers(each=5)
    infer_all()
    assert inferred(lab.paper("folding-0"))[0] != inferred(lab.paper("sleep-0"))[0]
    assert not inferred(lab.paper("stars-0"))


def test_a_category_that_dominates_reading_is_divided():
    add_subjects(["q-bio.OT"])
    lab.add_papers()
    infer_all()
    assert not inferred(lab.paper("sleep-0"))
    for name in "abc":
        lab.colleague(name, lab.ids("sleep", 1, 2))
    infer_new()
    assert inferred(lab.paper("sleep-0"))


def test_repeating_changes_nothing():
    add_subjects()
    infer_all()
    before = placements(), Revision.current(PAPERS).number
    infer_all()
    infer_new()
    assert (placements(), Revision.current(PAPERS).number) == before


def test_the_job_refreshes_lists_and_does_not_queue_itself():
    add_subjects()
    PendingJob.objects.all().delete()
    infer_new()
    jobs = " ".join(PendingJob.objects.values_list("key", flat=True))
    assert "refresh_everyone" in jobs
    assert "infer_new" not in jobs


def test_a_new_paper_joins_a_topic_and_moves_no_other():
    add_subjects()
    infer_new()
    before = placements()
    paper = make_paper("Slow waves and memory consolidation", categories=())
    infer_new()
    assert inferred(paper)[0] == inferred(lab.paper("sleep-0"))[0]
    assert before < placements()


def test_outgrown_topics_are_found_anew():
    add_subjects(subjects=["sleep"])
    infer_new()
    add_subjects(subjects=["folding", "reefs"])
    infer_new()
    assert inferred(lab.paper("reefs-0"))[0].name.lower().split(", ")[0] in SUBJECTS["reefs"]


def test_private_papers_are_placed_but_shape_no_topic(reader):
    add_subjects()
    infer_all()
    before = placements()
    for _ in range(30):
        paper = make_paper("Secret merger and slow waves", categories=(), private_to=reader)
    infer_all()
    assert inferred(paper)
    assert before < placements()
    assert not Category.objects.filter(name__icontains="secret").exists()


def test_a_given_category_replaces_inferred_ones():
    lab.add_papers()
    paper = make_paper("Spectra of red giant stars", categories=())
    infer_new()
    save_papers([(paper, [Category.objects.get(code="cs.RO")])])
    infer_new()
    assert [p.category.code for p in paper.placements.all()] == ["cs.RO"]


def test_the_admin_form_leaves_inferred_categories_out():
    add_subjects()
    infer_all()
    assert "primary_category" not in PaperForm(instance=lab.paper("sleep-0")).initial


def test_importing_a_divided_paper_again_changes_nothing(tmp_path):
    add_subjects(["q-bio.OT"])
    infer_all()
    paper = lab.paper("sleep-0")
    record = {"id": paper.public_id, "title": paper.title, "categories": ["q-bio.OT"]}
    (tmp_path / "papers.jsonl").write_text(json.dumps(record))
    call_command("import_papers", tmp_path / "papers.jsonl")
    assert inferred(paper)
    assert lab.paper("sleep-0").revision == paper.revision


def test_topics_go_with_their_papers():
    add_subjects()
    infer_all()
    delete_papers(list(Paper.objects.values_list("pk", flat=True)))
    run_queued_jobs()
    assert not Category.objects.exists()


def test_titles_with_nothing_in_common_get_no_topics():
    for number in range(12):
        make_paper(f"word{number}", categories=())
    infer_all()
    assert not Category.objects.exists()


def test_pages_show_topics_by_name(reader_client):
    add_subjects()
    infer_all()
    paper = lab.paper("sleep-0")
    topic = inferred(paper)[0]
    for url in ["/browse/", topic.get_absolute_url(), paper.get_absolute_url()]:
        page = reader_client.get(url).text
        assert f">{topic.name}</a>" in page
        assert "Inferred topics" in page


def test_topics_are_found_anew_once_papers_have_vectors(monkeypatch):
    add_subjects()
    infer_new()
    catalogue = current_catalogue()
    # Meaning pairs the subjects off, which their words do not.
    vectors = np.zeros((len(catalogue), 2), np.float32)
    vectors[catalogue.exists] = np.repeat(np.eye(2), 20, axis=0)
    meaning = SimpleNamespace(embedded=catalogue.exists, vectors=vectors.__getitem__)
    monkeypatch.setattr(inferring, "current_catalogue", lambda: replace(catalogue, meaning=meaning))
    infer_new()
    assert inferred(lab.paper("folding-0"))[1] == inferred(lab.paper("sleep-0"))[0]
