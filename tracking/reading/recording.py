"""Recording that a reader opened a paper, and for how long."""

from datetime import datetime, timedelta

from django.db import connection, transaction

from portal.signals import activity_changed
from portal.sql import execute, select
from tracking.maths.visits import FULL_READ_SECONDS, IDLE_SECONDS
from tracking.reading.models import View
from tracking.steering.pausing import is_paused

LONGEST_VIEW_SECONDS = IDLE_SECONDS
# The browser's timer starts a little before an opened abstract is recorded here.
CLOCK_SLACK_SECONDS = 2

LATEST = """
    SELECT paper_id FROM tracking_view WHERE reader_id = %s AND opened_at BETWEEN %s AND %s
    ORDER BY opened_at DESC LIMIT 1"""
INSERT = """
    INSERT INTO tracking_view (reader_id, paper_id, opened_at, seconds) VALUES (%s, %s, %s, 0)
    ON CONFLICT DO NOTHING"""
# Of two tabs, the one that asked a moment later may be recorded first.
OVERTAKING = timedelta(seconds=30)


@transaction.atomic
def record_view(reader_id: int, paper_id: int, at: datetime) -> None:
    if is_paused(reader_id):
        return
    _take_turn(reader_id)
    latest = select(LATEST, reader_id, at - timedelta(seconds=IDLE_SECONDS), at + OVERTAKING)
    # A reload, or going from a paper's abstract to its page to its link, is one view.
    if latest != [(paper_id,)]:
        execute(INSERT, reader_id, paper_id, at)
        activity_changed.send(sender=View, reader_id=reader_id)


@transaction.atomic
def record_view_time(reader_id: int, paper_id: int, seconds: int, at: datetime) -> None:
    """Add to the latest view of the paper. Its total never exceeds the time since opening."""
    _take_turn(reader_id)
    views = View.objects.filter(reader_id=reader_id, paper_id=paper_id, opened_at__lte=at)
    view = views.order_by("-opened_at").first()
    if view is None or is_paused(reader_id):
        return
    elapsed = int((at - view.opened_at).total_seconds()) + CLOCK_SLACK_SECONDS
    seconds = min(view.seconds + seconds, elapsed, LONGEST_VIEW_SECONDS)
    # Past a full read, more time changes no list.
    counts = view.seconds < FULL_READ_SECONDS
    if views.filter(pk=view.pk, seconds__lt=seconds).update(seconds=seconds) and counts:
        activity_changed.send(sender=View, reader_id=reader_id)


def _take_turn(reader_id: int) -> None:
    """Make the reader's other tabs wait until this transaction ends."""
    if connection.vendor == "postgresql":  # SQLite has one writer at a time.
        select("SELECT 1 FROM portal_reader WHERE id = %s FOR NO KEY UPDATE", reader_id)
