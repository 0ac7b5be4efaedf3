from __future__ import annotations

from datetime import date
from urllib.parse import quote

from django.conf import settings
from django.core.validators import RegexValidator
from django.db import models
from django.utils import timezone
from django.utils.http import RFC3986_SUBDELIMS

from portal.accounts.models import Reader
from portal.categories.models import Category

# Sorts before every real date, so date order needs no rule for missing values.
UNDATED = date.min
UPLOAD = "upload"


class PaperQuerySet(models.QuerySet["Paper"]):
    def public(self) -> PaperQuerySet:
        return self.filter(private_to=None)

    def recommendable(self) -> PaperQuerySet:
        return self.public().filter(is_retracted=False)

    def visible_to(self, reader: Reader) -> PaperQuerySet:
        return self.filter(models.Q(private_to=None) | models.Q(private_to=reader))

    def newest_first(self) -> PaperQuerySet:
        return self.order_by("-published_on", "-pk")


class Paper(models.Model):
    """Write papers through `portal.papers.writing`, which keeps the indexes in step."""

    public_id = models.CharField(
        "id", max_length=255, unique=True, help_text="Used in addresses, imports and exports."
    )
    # An id that the site made gives way to one that a record brings.
    id_is_made = models.BooleanField(default=False, editable=False)
    title = models.TextField()
    abstract = models.TextField(blank=True)
    abstract_is_model_written = models.BooleanField(default=False)
    authors = models.JSONField(default=list, blank=True)
    published = models.CharField(
        max_length=10,
        blank=True,
        validators=[RegexValidator(r"^\d{4}(-\d\d){0,2}\Z", "Use YYYY, YYYY-MM or YYYY-MM-DD.")],
        help_text="YYYY, YYYY-MM or YYYY-MM-DD.",
    )
    published_on = models.DateField(default=UNDATED, editable=False)
    doi = models.CharField("DOI", max_length=255, blank=True)
    arxiv_id = models.CharField("arXiv id", max_length=255, blank=True)
    pubmed_id = models.CharField("PubMed id", max_length=255, blank=True)
    is_retracted = models.BooleanField(
        "retracted", default=False, help_text="Labelled wherever it shows, and never recommended."
    )
    url = models.URLField("URL", max_length=2000, blank=True)
    venue = models.TextField(blank=True)
    keywords = models.JSONField(default=list, blank=True)
    private_to = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        null=True,
        editable=False,
        related_name="private_papers",
        db_index=False,
    )
    # UPLOAD, or the identifier that it was first described under, whose service may revise it.
    origin = models.TextField(blank=True, editable=False)
    # Equal for papers that may be the same: see `portal.papers.likeness`.
    match_key = models.BigIntegerField(default=0, db_index=True, editable=False)
    added_at = models.DateTimeField(default=timezone.now, editable=False)
    revision = models.BigIntegerField(default=0, db_index=True, editable=False)

    objects = PaperQuerySet.as_manager()

    class Meta:
        indexes = [
            # With its owner, so that listing or counting visible papers reads none of them.
            models.Index(fields=["-published_on", "-id", "private_to"], name="paper_newest"),
            # Partial, or SQLite would list the public papers through it and then sort them all.
            models.Index(
                fields=["private_to"],
                condition=models.Q(private_to__isnull=False),
                name="paper_private",
            ),
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        # As `reverse` would give it, in a twentieth of the time.
        return f"/papers/{quote(self.public_id, safe=RFC3986_SUBDELIMS + '/~:@')}/"


class Placement(models.Model):
    """A paper's membership of a category. Given position 0 is its primary category."""

    paper = models.ForeignKey(Paper, models.CASCADE, related_name="placements", db_index=False)
    category = models.ForeignKey(
        Category, models.PROTECT, related_name="placements", db_index=False
    )
    position = models.PositiveSmallIntegerField()
    # Derived from the text by `portal.topics`, and no part of the record.
    inferred = models.BooleanField(db_default=False)
    # Copied from the paper, so that one index lists a category by date.
    published_on = models.DateField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["paper", "category"], name="placed_once")]
        indexes = [
            models.Index(fields=["category", "-published_on", "-paper"], name="placement_newest")
        ]


class Identifier(models.Model):
    """Another name for a paper: a public identifier, or the id of a record merged into it."""

    class Kind(models.TextChoices):
        ALIAS = "alias"
        ARXIV = "arxiv"
        DOI = "doi"
        PUBMED = "pubmed"

    paper = models.ForeignKey(Paper, models.CASCADE, related_name="identifiers")
    kind = models.CharField(max_length=10, choices=Kind)
    value = models.CharField(max_length=255)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["value", "kind"], name="names_one_paper")]
