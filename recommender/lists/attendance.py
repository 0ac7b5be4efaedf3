"""Knowing when a reader's last visit was."""

from datetime import datetime, timedelta

from django.utils import timezone

from recommender.lists.models import Attendance
from tracking.maths.visits import IDLE_SECONDS

# Noted no more exactly than this, to spare most pages a write.
PRECISION = timedelta(minutes=1)


def last_visit(reader_id: int, *, is_here: bool = False) -> datetime:
    """When the visit before this one ended; now, for a newcomer. `is_here` also notes this one."""
    now = timezone.now()
    seen = Attendance.objects.filter(reader_id=reader_id).first()
    if seen is None:
        previous = now
    else:
        has_left = (now - seen.latest_at).total_seconds() >= IDLE_SECONDS
        previous = seen.latest_at if has_left else seen.previous_at
    if is_here and (seen is None or now - seen.latest_at > PRECISION):
        times = {"latest_at": now, "previous_at": previous}
        Attendance.objects.update_or_create(reader_id=reader_id, defaults=times)
    return previous
