from __future__ import annotations

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from recommender.maths.aggregation import FULL_CONFIDENCE

# A stored list is no longer than this.
CUTOFF = 100


class SiteConfidences(models.Model):
    """The one row of what the genetic algorithm learnt for the whole site. Derived."""

    # {family of experts: fuzzy term}
    terms = models.JSONField(default=dict)
    # The replay's NDCG under the defaults, then under each generation's best chromosome.
    progress = models.JSONField(default=list)
    learnt_at = models.DateTimeField(null=True)
    # When a batch of readers was last replayed.
    readers_learnt_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.CheckConstraint(condition=models.Q(id=1), name="one_site_confidences_row")
        ]

    @classmethod
    def current(cls) -> SiteConfidences:
        return cls.objects.filter(pk=1).first() or cls(pk=1)


class ReaderConfidences(models.Model):
    """Where the genetic algorithm found a reader to differ from the site. Derived."""

    reader = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="confidences"
    )
    # {family of experts: fuzzy term}
    terms = models.JSONField(default=dict)
    # How many papers the reader had read by then.
    papers_read = models.PositiveIntegerField(default=0)
    is_due = models.BooleanField(default=False)


class ExpertSetting(models.Model):
    """What the administrator set for a family of experts. Null leaves a value to the site."""

    family = models.CharField(max_length=50, primary_key=True)
    is_on = models.BooleanField("switched on", default=True)
    cutoff = models.PositiveSmallIntegerField(
        "cut-off",
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(CUTOFF)],
    )
    confidence = models.PositiveSmallIntegerField(
        null=True, blank=True, validators=[MaxValueValidator(FULL_CONFIDENCE)]
    )

    class Meta:
        verbose_name = "expert"


class PinnedConfidence(models.Model):
    """A confidence that a reader set, which learning leaves alone."""

    reader = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="pinned_confidences"
    )
    family = models.CharField(max_length=50)
    term = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["reader", "family"], name="one_pin_per_family"),
            models.CheckConstraint(
                condition=models.Q(term__lte=FULL_CONFIDENCE), name="pin_is_a_fuzzy_term"
            ),
        ]
