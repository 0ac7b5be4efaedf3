"""Figures that take long to work out: the worker stores them, and a page shows them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar, Self

from django.db import models, transaction
from django.utils import timezone

from portal.jobs.queueing import Queue, request_job


class Report(models.Model):
    """The one row that holds the latest report of its kind. Derived."""

    class State(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        FAILED = "failed"
        DONE = "done"

    job: ClassVar[str]

    question = models.JSONField(default=dict)
    asked_at = models.DateTimeField(null=True)
    state = models.CharField(max_length=10, choices=State, blank=True)
    percent = models.PositiveSmallIntegerField(default=0)
    answer = models.JSONField(default=dict)
    answered_at = models.DateTimeField(null=True)

    class Meta:
        abstract = True

    @classmethod
    def current(cls) -> Self:
        return cls._default_manager.filter(pk=1).first() or cls(pk=1)

    @classmethod
    @transaction.atomic
    def request(cls, **fields: object) -> None:
        fields |= {"asked_at": timezone.now(), "state": cls.State.WAITING, "percent": 0}
        cls._default_manager.update_or_create(pk=1, defaults=fields)
        request_job(Queue.BULK, cls.job)

    @classmethod
    @contextmanager
    def working(cls) -> Iterator[Self]:
        """Stores the `answer` that the block sets, or that the block failed."""
        report, _ = cls._default_manager.get_or_create(pk=1)
        report._update(state=cls.State.RUNNING, percent=0)
        try:
            yield report
        except BaseException:
            report._update(state=cls.State.FAILED)
            raise
        report._update(state=cls.State.DONE, answer=report.answer, answered_at=timezone.now())

    @property
    def is_under_way(self) -> bool:
        return self.state in {self.State.WAITING, self.State.RUNNING}

    def advance(self, done: int, total: int) -> None:
        self._update(percent=100 * done // total)

    def _update(self, **fields: object) -> None:
        # If asked again meanwhile, the row belongs to the later job.
        type(self)._default_manager.filter(pk=1, asked_at=self.asked_at).update(**fields)
