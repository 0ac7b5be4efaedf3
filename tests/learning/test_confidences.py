from datetime import timedelta

from django.utils import timezone

from portal.jobs.models import PendingJob
from recommender.confidences.learning import learn_confidences, learn_due_readers
from recommender.confidences.models import PinnedConfidence, ReaderConfidences, SiteConfidences
from recommender.confidences.reading import confidences_of
from recommender.confidences.requesting import REST, learn_when_due
from recommender.maths.experts import DEFAULT_CONFIDENCES
from tests.support import run_queued_jobs


def is_queued():
    return PendingJob.objects.filter(key__endswith="learn_due_readers").exists()


def test_a_pin_beats_the_readers_learnt_which_beats_the_sites(
    reader, other_reader, django_assert_num_queries
):
    SiteConfidences.objects.create(pk=1, terms={"kindred": 1, "content": 1, "trending": 1})
    ReaderConfidences.objects.create(reader=reader, terms={"kindred": 3, "content": 3})
    PinnedConfidence.objects.create(reader=reader, family="kindred", term=0)
    with django_assert_num_queries(4):
        found = confidences_of([reader.pk, other_reader.pk])
    assert found[reader.pk] == DEFAULT_CONFIDENCES | {"kindred": 0, "content": 3, "trending": 1}
    assert found[other_reader.pk]["kindred"] == 1


def test_an_empty_site_keeps_the_defaults(reader):
    learn_confidences()
    assert confidences_of([reader.pk])[reader.pk] == DEFAULT_CONFIDENCES


def test_learning_records_its_progress_and_keeps_pins(lab):
    PinnedConfidence.objects.create(reader=lab[0], family="kindred", term=1)
    learn_confidences()
    site = SiteConfidences.current()
    assert site.learnt_at
    assert site.progress[-1] >= site.progress[0] > 0
    assert site.terms.keys().isdisjoint({"new-for-you", "undiscovered", "list"})
    assert confidences_of([lab[0].pk])[lab[0].pk]["kindred"] == 1


def test_a_reader_falls_due_only_after_enough_new_reading(lab):
    learn_confidences()
    learn_when_due(lab[0].pk, 40)
    assert not is_queued()
    learn_when_due(lab[0].pk, 45)
    assert is_queued()


def test_the_worker_learns_for_a_reader_who_is_due(lab):
    learn_when_due(lab[0].pk, 35)
    run_queued_jobs()
    learnt = ReaderConfidences.objects.get(reader=lab[0])
    assert (learnt.is_due, learnt.papers_read) == (False, 35)


def test_replays_rest_between_batches(lab):
    ReaderConfidences.objects.create(reader=lab[0], is_due=True)
    learn_due_readers()
    learn_when_due(lab[1].pk, 35)
    assert not is_queued()
    SiteConfidences.objects.update(readers_learnt_at=timezone.now() - REST - timedelta(seconds=1))
    learn_when_due(lab[1].pk, 35)
    assert is_queued()


def test_changed_confidences_refresh_the_readers_lists(lab):
    ReaderConfidences.objects.create(reader=lab[0], terms={"trending": 7}, is_due=True)
    learn_due_readers()
    assert PendingJob.objects.filter(key__endswith=f"refresh_reader:{lab[0].pk}").exists()
