from django.conf import settings
from django.db import models
from django.utils import timezone


class Token(models.Model):
    """Lets a program act as a reader. Only the hash of its secret is stored."""

    reader = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="api_tokens")
    name = models.CharField(max_length=100, help_text="What it is for, such as “laptop scripts”.")
    secret_hash = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    last_used_on = models.DateField(null=True, editable=False)


class RequestCount(models.Model):
    """How many requests a caller has made in one minute."""

    caller = models.CharField(max_length=64)
    minute = models.IntegerField()
    requests = models.IntegerField(default=1)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["minute", "caller"], name="counted_once")]
