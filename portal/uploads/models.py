from __future__ import annotations

from collections import Counter
from dataclasses import asdict

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from portal.importing.report import Problem, Report


class UploadQuerySet(models.QuerySet["Upload"]):
    def unfinished(self) -> UploadQuerySet:
        return self.filter(is_finished=False)


class Upload(models.Model):
    """A file or some pasted links, and how far their import has got. Only `reader` sees it."""

    reader = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="uploads")
    for_catalogue = models.BooleanField(default=False)
    file_name = models.CharField(max_length=255, blank=True)
    # The arXiv ids and DOIs still to look up, as [kind, value].
    links = models.JSONField(default=list)
    created_at = models.DateTimeField(default=timezone.now)

    # For the progress bar: lines of the file, or links.
    length = models.PositiveIntegerField(default=0)
    reached = models.PositiveIntegerField(default=0)

    counts = models.JSONField(default=dict)
    problems = models.JSONField(default=list)
    is_finished = models.BooleanField(default=False)
    failure = models.TextField(blank=True)

    objects = UploadQuerySet.as_manager()

    def __str__(self) -> str:
        return self.file_name or "Pasted links"

    def get_absolute_url(self) -> str:
        return reverse("catalogue-upload" if self.for_catalogue else "upload", args=[self.pk])

    @property
    def has_papers(self) -> bool:
        return bool(self.counts.get("added") or self.counts.get("merged"))

    def report(self) -> Report:
        """The report so far, to be carried on."""
        problems = [Problem(**problem) for problem in self.problems]
        return Report(counts=Counter(self.counts), problems=problems)

    def save_progress(self, report: Report) -> None:
        self.counts = dict(report.counts)
        self.problems = [asdict(problem) for problem in report.problems]
        self.save(update_fields=["counts", "problems", "reached", "links"])


class UploadPart(models.Model):
    """A piece of a file that awaits import. Hosts share no disk, so the database holds it."""

    upload = models.ForeignKey(Upload, models.CASCADE, related_name="parts")
    content = models.BinaryField()
