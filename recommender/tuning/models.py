from django.conf import settings
from django.db import models
from django.utils import timezone

from recommender.tuning.reports import Report


class Census(Report):
    job = "recommender.tuning.jobs.take_census"

    class Meta:
        verbose_name = verbose_name_plural = "dashboard"


class Preview(Report):
    """What other thresholds would do. `question` holds them."""

    job = "recommender.tuning.jobs.make_preview"

    class Meta:
        verbose_name = verbose_name_plural = "thresholds"


class LastEvaluation(Report):
    job = "recommender.evaluation.running.evaluate_site"

    class Meta:
        verbose_name = verbose_name_plural = "learning and accuracy"


class Change(models.Model):
    """One change to the thresholds or to a family of experts."""

    THRESHOLDS = "thresholds"

    # THRESHOLDS, or the family.
    subject = models.CharField(max_length=50)
    # Each is {field: value}, for the fields that changed.
    before = models.JSONField()
    after = models.JSONField()
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = verbose_name_plural = "log of changes"
