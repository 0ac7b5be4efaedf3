from django.conf import settings
from django.db import models

MEMBERS = "members"


class Membership(models.Model):
    """A reader's weighted papers, profile and cluster. Derived."""

    reader = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="membership"
    )
    papers = models.BinaryField()
    weights = models.BinaryField()
    cells = models.JSONField()
    stand_ins = models.JSONField()
    profile_type = models.PositiveSmallIntegerField()
    cluster = models.PositiveIntegerField()
    contributes = models.BooleanField(default=True)
    revision = models.BigIntegerField(db_index=True)
