from django.conf import settings
from django.db import models
from django.urls import reverse

from portal.search.queries import MAX_QUERY_LENGTH


class Follow(models.Model):
    """An author or a phrase whose every match a reader wants to see. Only they know of it."""

    class Kind(models.TextChoices):
        AUTHOR = "author"
        PHRASE = "phrase"

    reader = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="follows", db_index=False
    )
    kind = models.CharField(max_length=6, choices=Kind)
    text = models.CharField(max_length=MAX_QUERY_LENGTH)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["reader", "kind", "text"], name="follow_once")
        ]

    def get_absolute_url(self) -> str:
        return reverse("followed", args=[self.pk])
