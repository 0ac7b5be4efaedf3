"""Deleting, once a day, what the portal will not need again."""

from datetime import timedelta

from django.apps import apps
from django.contrib.sessions.models import Session
from django.utils import timezone
from django_q.models import Task

from portal.accounts.models import OneTimeLink
from portal.importing.batches import write_in_batches
from portal.jobs.schedules import repeat_job
from portal.meaning.models import Embedding
from portal.pruning.batches import delete_in_batches, keys_of
from portal.pruning.models import UnusedEmbedding

TASK_RESULTS_KEPT_FOR = timedelta(days=30)
# The administrator can still see who let an invitation lapse.
EXPIRED_LINKS_KEPT_FOR = timedelta(days=30)
UNUSED_VECTORS_KEPT_FOR = timedelta(days=90)

repeat_job(f"{__name__}.prune", every=timedelta(days=1))


def prune() -> None:
    now = timezone.now()
    delete_in_batches(Session.objects.filter(expire_date__lt=now))
    delete_in_batches(Task.objects.filter(stopped__lt=now - TASK_RESULTS_KEPT_FOR))
    for model in apps.get_models():
        if issubclass(model, OneTimeLink):
            links = model._default_manager
            delete_in_batches(links.filter(expires_at__lt=now - EXPIRED_LINKS_KEPT_FOR))
    unused = Embedding.objects.filter(papers=None)
    delete_in_batches(UnusedEmbedding.objects.filter(embedding__papers__isnull=False))
    write_in_batches(keys_of(unused.filter(disuse=None)), _mark_unused)
    delete_in_batches(unused.filter(disuse__since__lt=now - UNUSED_VECTORS_KEPT_FOR))


def _mark_unused(keys: list[int]) -> None:
    marks = [UnusedEmbedding(embedding_id=key) for key in keys]
    UnusedEmbedding.objects.bulk_create(marks, ignore_conflicts=True)
