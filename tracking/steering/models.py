from django.conf import settings
from django.db import models

from portal.categories.models import Category

LONGEST_MUTE = 200


class PickedCategory(models.Model):
    """A category that a reader chose as an interest."""

    reader = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="picked_categories", db_index=False
    )
    category = models.ForeignKey(Category, models.CASCADE, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["reader", "category"], name="category_picked_once")
        ]


class Mute(models.Model):
    """Papers that a reader does not want recommended."""

    class Kind(models.TextChoices):
        KEYWORD = "keyword"
        AUTHOR = "author"
        CATEGORY = "category"

    reader = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="mutes", db_index=False
    )
    kind = models.CharField(max_length=10, choices=Kind)
    # A phrase, a person's name, or a category's code.
    value = models.CharField(max_length=LONGEST_MUTE)

    class Meta:
        ordering = ["kind", "value"]
        constraints = [
            models.UniqueConstraint(fields=["reader", "kind", "value"], name="muted_once")
        ]
