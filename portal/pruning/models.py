from django.db import models
from django.utils import timezone

from portal.meaning.models import Embedding


class UnusedEmbedding(models.Model):
    """When a vector was first found to belong to no paper."""

    embedding = models.OneToOneField(
        Embedding, models.CASCADE, primary_key=True, related_name="disuse"
    )
    since = models.DateTimeField(default=timezone.now)
