from django.db import models
from django.urls import reverse

# Begins the code of a topic: a category that was found in the text.
TOPIC_PREFIX = "topic:"


class Field(models.Model):
    """A group of categories; arXiv calls it an archive."""

    code = models.CharField(max_length=100, unique=True)
    name = models.CharField(max_length=200)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("field", args=[self.code])


class Category(models.Model):
    code = models.CharField(max_length=100, unique=True)
    name = models.CharField(max_length=200)
    field = models.ForeignKey(Field, models.PROTECT, related_name="categories")

    class Meta:
        ordering = ["code"]
        verbose_name_plural = "categories"

    def __str__(self) -> str:
        return f"{self.name} ({self.code})" if self.has_telling_code else self.name

    def get_absolute_url(self) -> str:
        return reverse("category", args=[self.code])

    @property
    def is_topic(self) -> bool:
        return self.code.startswith(TOPIC_PREFIX)

    @property
    def has_telling_code(self) -> bool:
        return self.code != self.name and not self.is_topic
