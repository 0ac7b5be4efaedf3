from django.contrib.auth.models import AbstractUser


class Reader(AbstractUser):
    class Meta:
        ordering = ["username"]
