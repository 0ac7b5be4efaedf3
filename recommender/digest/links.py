"""The signed links in mail. Each can do one thing, and none signs anyone in."""

from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.core import signing
from django.urls import reverse
from django.utils import timezone

from portal.accounts.models import Reader


@dataclass(frozen=True)
class SignedLink:
    url_name: str
    lifetime: timedelta | None

    def address(self, reader_id: int, *details: str) -> str:
        token = signing.dumps([reader_id, *details], salt=self.url_name)
        return settings.SITE_URL + reverse(self.url_name, args=[token])

    def read(self, token: str) -> tuple[Reader, list[str]]:
        """Raises BadSignature if it is forged or has expired, or its reader has left."""
        reader_id, *details = signing.loads(token, salt=self.url_name, max_age=self.lifetime)
        if not (reader := Reader.objects.filter(pk=reader_id, is_active=True).first()):
            raise signing.BadSignature
        if reader.deactivated_at:
            # A link from before a deactivation stays dead.
            signing.loads(token, salt=self.url_name, max_age=timezone.now() - reader.deactivated_at)
        return reader, details


CONFIRM = SignedLink("digest-confirm", timedelta(days=3))
RATE = SignedLink("digest-rate", timedelta(days=30))
UNSUBSCRIBE = SignedLink("digest-unsubscribe", None)
