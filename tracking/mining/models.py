from __future__ import annotations

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from tracking.maths.tables import Thresholds

_DEFAULTS = Thresholds()
_PERCENTAGE = [MinValueValidator(1), MaxValueValidator(100)]


class MiningThresholds(models.Model):
    """The site's one row of thresholds."""

    interest_support = models.PositiveSmallIntegerField(
        "interest support α (%)",
        default=round(_DEFAULTS.interest_support * 100),
        validators=_PERCENTAGE,
        help_text="A category is an interest when it appears in at least this share of a "
        "reader's visits since they first read it. Lower it to give readers more interests.",
    )
    behavior_support = models.PositiveSmallIntegerField(
        "behavior support β (%)",
        default=round(_DEFAULTS.behavior_support * 100),
        validators=_PERCENTAGE,
        help_text="Two categories are a behavior when they are read together in at least this "
        "share of visits. Lower it if the “similar behaviors” panel is often empty.",
    )
    minimum_count = models.PositiveSmallIntegerField(
        "minimum count γ",
        default=_DEFAULTS.minimum_count,
        validators=[MinValueValidator(1), MaxValueValidator(100)],
        help_text="A category or pair counts only after this many visits, or library papers.",
    )
    expiry = models.PositiveSmallIntegerField(
        "expiry λ",
        default=_DEFAULTS.expiry,
        validators=[MinValueValidator(1), MaxValueValidator(1000)],
        help_text="A category or pair is forgotten after more than this many visits without it.",
    )
    cluster_distance = models.FloatField(
        "cluster distance δ",
        default=_DEFAULTS.cluster_distance,
        validators=[MinValueValidator(0), MaxValueValidator(100)],
        help_text="A reader joins the nearest cluster within this distance. At 1 they may differ "
        "by one interest or behavior, at 2 by four. Raise it for fewer, larger clusters.",
    )

    class Meta:
        verbose_name = verbose_name_plural = "thresholds"
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_thresholds_row")]

    def __str__(self) -> str:
        return "Mining and clustering thresholds"

    @classmethod
    def current(cls) -> MiningThresholds:
        return cls.objects.get_or_create(pk=1)[0]

    def values(self) -> Thresholds:
        return Thresholds(
            self.interest_support / 100,
            self.behavior_support / 100,
            self.minimum_count,
            self.expiry,
            self.cluster_distance,
        )


class MinedTables(models.Model):
    """A reader's interest and behavior tables, over the visits that have ended. Derived."""

    reader = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="mined_tables"
    )
    visits = models.PositiveIntegerField(default=0)
    # Each is [category, category, first, last, count].
    rows = models.JSONField(default=list)
    # When the visit that is not yet in the tables began, in seconds since the epoch.
    open_since = models.FloatField(default=0)
    # A digest of all that the tables were counted from, which shows when the past has changed.
    basis = models.BigIntegerField(default=0)
