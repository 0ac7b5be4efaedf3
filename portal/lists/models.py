from __future__ import annotations

from django.conf import settings
from django.db import models
from django.urls import reverse

from portal.accounts.models import Reader
from portal.papers.models import Paper

LONGEST_NAME = 200


class CuratedListQuerySet(models.QuerySet["CuratedList"]):
    def published(self) -> CuratedListQuerySet:
        return self.filter(is_draft=False)

    def with_paper_counts(self) -> CuratedListQuerySet:
        """Unlike a join, a subquery counts only for the lists on the page."""
        picks = Pick.objects.filter(curated_list=models.OuterRef("pk")).order_by()
        return self.annotate(paper_count=picks.values(count=models.Func("pk", function="COUNT")))

    def editable_by(self, reader: Reader) -> CuratedListQuerySet:
        return self.filter(_edited_by(reader))

    def visible_to(self, reader: Reader) -> CuratedListQuerySet:
        return self.filter(models.Q(is_draft=False) | _edited_by(reader))


def _edited_by(reader: Reader) -> models.Q:
    return models.Q(curator=reader) | models.Q(pk__in=reader.co_edited_lists.values("pk"))


class CuratedList(models.Model):
    name = models.CharField(max_length=LONGEST_NAME)
    description = models.TextField(blank=True)
    curator = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="curated_lists",
        help_text="Named on the cards that this list puts in a wish-list.",
    )
    co_editors = models.ManyToManyField(
        settings.AUTH_USER_MODEL, blank=True, related_name="co_edited_lists"
    )
    is_draft = models.BooleanField(default=False)
    is_for_everyone = models.BooleanField(
        "recommend to everyone",
        default=True,
        help_text="Otherwise only its followers get its papers in their wish-lists.",
    )
    is_default = models.BooleanField(
        "default for new readers",
        default=False,
        db_default=False,
        help_text="They follow it on joining, and can unfollow. One list at a time is the default.",
    )
    followers = models.ManyToManyField(
        settings.AUTH_USER_MODEL, blank=True, related_name="followed_lists"
    )

    objects = CuratedListQuerySet.as_manager()

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("list", args=[self.pk])

    def is_editable_by(self, reader: Reader) -> bool:
        return self.curator_id == reader.pk or self.co_editors.contains(reader)

    def is_managed_by(self, reader: Reader) -> bool:
        """Deleting it and choosing co-editors are for the curator or, with none, any co-editor."""
        return self.curator_id == reader.pk if self.curator_id else self.is_editable_by(reader)


class Pick(models.Model):
    curated_list = models.ForeignKey(CuratedList, models.CASCADE, related_name="picks")
    paper = models.ForeignKey(Paper, models.PROTECT, related_name="picks")
    position = models.PositiveIntegerField()
    note = models.TextField(blank=True, default="")

    class Meta:
        ordering = ["position", "pk"]
        constraints = [
            models.UniqueConstraint(fields=["curated_list", "paper"], name="picked_once")
        ]

    def __str__(self) -> str:
        return str(self.paper)
