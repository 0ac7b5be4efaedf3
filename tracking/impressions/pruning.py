"""An impression serves to credit a rating. The credit is kept; the impression need not be."""

from datetime import timedelta

from django.utils import timezone

from portal.jobs.schedules import repeat_job
from portal.pruning.batches import delete_in_batches
from tracking.impressions.models import Impression

KEPT_FOR = timedelta(days=90)

repeat_job(f"{__name__}.prune_impressions", every=timedelta(days=1))


def prune_impressions() -> None:
    delete_in_batches(Impression.objects.filter(shown_at__lt=timezone.now() - KEPT_FOR))
