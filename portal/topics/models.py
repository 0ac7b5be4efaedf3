from django.db import models

from portal.categories.models import Category


class Division(models.Model):
    """One sorting of papers into topics, with what tells when it is due again."""

    # None divides the papers that fit no category.
    within = models.OneToOneField(Category, models.CASCADE, null=True, related_name="division")
    topics = models.ManyToManyField(Category, related_name="+")
    papers = models.PositiveIntegerField()
    by_meaning = models.BooleanField()
