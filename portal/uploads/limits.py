"""What the browser accepts. Each limit is stated on the form and in docs/library.md."""

from datetime import timedelta

from django.utils import timezone

from portal.accounts.models import Reader

MEGABYTE = 10**6
# For the file, and for what it unpacks to.
LARGEST_LIBRARY_BYTES = 50 * MEGABYTE
LARGEST_CATALOGUE_BYTES = 500 * MEGABYTE
MOST_LINKS = 200
LONGEST_PASTE = 100_000
UPLOADS_PER_HOUR = 60


def has_uploads_left(reader: Reader) -> bool:
    recent = reader.uploads.filter(created_at__gt=timezone.now() - timedelta(hours=1))
    return recent.count() < UPLOADS_PER_HOUR
