from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from portal.papers.models import Paper

LONGEST_COLLECTION_NAME = 200


class Collection(models.Model):
    """A reader's private grouping of their library. An upload's folders become collections."""

    reader = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="collections", db_index=False
    )
    name = models.CharField(max_length=LONGEST_COLLECTION_NAME)

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["reader", "name"], name="named_once")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("collection", args=[self.pk])


class LibraryEntry(models.Model):
    """A paper that a reader keeps: lasting evidence, outside their visits."""

    class Status(models.TextChoices):
        TO_READ = "to-read", "To read"
        READING = "reading"
        READ = "read"

    reader = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="library", db_index=False
    )
    paper = models.ForeignKey(Paper, models.CASCADE, related_name="library_entries")
    added_at = models.DateTimeField(default=timezone.now)
    # Empty after an upload, which does not say what its reader has read.
    status = models.CharField(max_length=8, choices=Status, blank=True, default="", db_default="")
    note = models.TextField(blank=True, default="", db_default="")
    tags = models.JSONField(blank=True, default=list, db_default=[])
    collections = models.ManyToManyField(Collection, related_name="entries", blank=True)
    # Digests of the notes, tags and folders that uploads have brought. Uploading again passes
    # over these, so that it cannot undo what the reader has since changed here.
    uploaded = models.JSONField(default=list, db_default=[], editable=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["reader", "paper"], name="kept_once")]
