from __future__ import annotations

import uuid

from django.db import models


class Revision(models.Model):
    """A counter that lets any process fetch just the rows that changed since it last looked.

    Advancing it locks its row until the transaction ends, so numbers are committed in order,
    which auto-incremented keys are not.
    """

    subject = models.CharField(max_length=20, primary_key=True)
    number = models.BigIntegerField(default=0)
    # Numbers from different epochs, and so from different databases, are not comparable.
    epoch = models.UUIDField(default=uuid.uuid4)

    @classmethod
    def current(cls, subject: str) -> Revision:
        return cls.objects.get_or_create(subject=subject)[0]

    @classmethod
    def advance(cls, subject: str) -> int:
        """Call inside the transaction that writes the rows."""
        counter = cls.objects.filter(subject=subject)
        if not counter.update(number=models.F("number") + 1):
            cls.current(subject)
            counter.update(number=models.F("number") + 1)
        return counter.get().number

    @classmethod
    def start_epoch(cls, subject: str) -> None:
        """Make every process discard what it has cached of the subject."""
        cls.objects.filter(subject=subject).update(epoch=uuid.uuid4())
