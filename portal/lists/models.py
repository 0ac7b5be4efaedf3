from django.conf import settings
from django.db import models
from django.urls import reverse

from portal.papers.models import Paper


class CuratedList(models.Model):
    name = models.CharField(max_length=200)
    description = models.TextField(blank=True)
    curator = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="curated_lists",
        help_text="Named on the cards that this list puts in a wish-list.",
    )
    is_for_everyone = models.BooleanField(
        "recommend to everyone",
        default=True,
        help_text="Otherwise only its followers get its papers in their wish-lists.",
    )
    followers = models.ManyToManyField(
        settings.AUTH_USER_MODEL, blank=True, related_name="followed_lists"
    )

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("list", args=[self.pk])


class Pick(models.Model):
    curated_list = models.ForeignKey(CuratedList, models.CASCADE, related_name="picks")
    paper = models.ForeignKey(Paper, models.PROTECT, related_name="picks")
    position = models.PositiveIntegerField()

    class Meta:
        ordering = ["position", "pk"]
        constraints = [
            models.UniqueConstraint(fields=["curated_list", "paper"], name="picked_once")
        ]

    def __str__(self) -> str:
        return str(self.paper)
