from __future__ import annotations

import hashlib
import secrets
from datetime import timedelta
from typing import ClassVar, Self

from django.conf import settings
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.models import AbstractUser
from django.db import models
from django.urls import reverse
from django.utils import timezone

# Readers whom an import made: they have a history, but no way to sign in.
NOT_JOINED = models.Q(password__startswith=UNUSABLE_PASSWORD_PREFIX, last_login=None)

CURATOR_RIGHTS = {f"portal.{action}_curatedlist" for action in ("view", "add", "change", "delete")}


class Reader(AbstractUser):
    is_curator = models.BooleanField(
        "curator",
        default=False,
        db_default=False,
        help_text="May edit every published list in admin, and nothing else.",
    )
    # Whether this reader's activity may shape other readers' lists.
    contributes = models.BooleanField(default=True, db_default=True, editable=False)
    is_tracking_paused = models.BooleanField(default=False, db_default=False, editable=False)
    # Signed links from before this moment are void.
    deactivated_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        ordering = ["username"]

    @classmethod
    def named(cls, name: str) -> Reader | None:
        """Letter case is ignored, as it is at sign-in, unless it tells two readers apart."""
        alike = cls.objects.filter(username__iexact=name)
        return alike.filter(username=name).first() or alike.first()

    @classmethod
    def is_taken(cls, login: str, *, other_than: Reader) -> bool:
        """Sign-in takes a name or an address in any letter case, so each must mean one reader."""
        others = cls.objects.exclude(pk=other_than.pk)
        return (others.filter(username__iexact=login) | others.filter(email__iexact=login)).exists()

    def has_perm(self, perm: str, obj: models.Model | None = None) -> bool:
        return (self._curates and perm in CURATOR_RIGHTS) or super().has_perm(perm, obj)

    def has_module_perms(self, app_label: str) -> bool:
        return (self._curates and app_label == "portal") or super().has_module_perms(app_label)

    @property
    def _curates(self) -> bool:
        return self.is_active and self.is_curator

    @property
    def has_joined(self) -> bool:
        return self.has_usable_password() or self.last_login is not None


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class OneTimeLink(models.Model):
    """A secret address that works once. Only its hash is stored."""

    lifetime: ClassVar[timedelta]
    url_name: ClassVar[str]
    # Known only to the instance that was issued.
    address: str

    token_hash = models.CharField(max_length=64, unique=True, editable=False)
    expires_at = models.DateTimeField("expires", editable=False)

    class Meta:
        abstract = True

    @classmethod
    def unexpired(cls) -> models.QuerySet[Self]:
        return cls._default_manager.filter(expires_at__gt=timezone.now())

    @classmethod
    def find(cls, token: str) -> Self | None:
        return cls.unexpired().filter(token_hash=hash_token(token)).first()

    def make_secret(self) -> None:
        token = secrets.token_urlsafe(32)
        self.token_hash = hash_token(token)
        self.expires_at = timezone.now() + self.lifetime
        self.address = f"{settings.SITE_URL}{reverse(self.url_name, args=[token])}"

    def issue(self) -> str:
        """Save the link and return its address, which cannot be had again."""
        self.make_secret()
        self.save()
        return self.address

    def use_up(self) -> bool:
        """Of two requests that race for the link, only one gets True."""
        deleted, _ = self.delete()
        return deleted > 0


class SignInLink(OneTimeLink):
    lifetime = timedelta(days=1)
    url_name = "sign_in_by_link"

    reader = models.ForeignKey(Reader, models.CASCADE, related_name="sign_in_links")


class ResetLink(OneTimeLink):
    """Made by an administrator, to set a new password. The row stays, for the reader to see."""

    lifetime = timedelta(days=1)
    url_name = "reset_by_link"

    reader = models.ForeignKey(Reader, models.CASCADE, related_name="reset_links")
    issued_by = models.ForeignKey(Reader, models.SET_NULL, null=True, related_name="+")
    issued_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-issued_at"]

    def use_up(self) -> bool:
        now = timezone.now()
        unused = self.unexpired().filter(pk=self.pk, used_at=None)
        return unused.update(used_at=now, expires_at=now) > 0


class Invitation(OneTimeLink):
    lifetime = timedelta(days=14)
    url_name = "join"

    email = models.EmailField("e-mail address", blank=True, help_text="Optional.")
    reader = models.ForeignKey(
        Reader,
        models.CASCADE,
        null=True,
        blank=True,
        limit_choices_to=NOT_JOINED,
        related_name="invitations",
        verbose_name="imported reader",
        help_text="Gives the person this reader's name and history. Leave empty for a newcomer.",
    )
    is_first_run = models.BooleanField(default=False, editable=False)
    is_self_requested = models.BooleanField(default=False, db_default=False, editable=False)

    def __str__(self) -> str:
        return f"Invitation for {self.reader or self.email or 'a newcomer'}"

    @property
    def is_open(self) -> bool:
        """False once its imported reader has joined by another way, or been deactivated."""
        return self.reader is None or (self.reader.is_active and not self.reader.has_joined)
