"""While tracking is paused, no views, reading times or impressions are recorded."""

from portal.accounts.models import Reader
from portal.sql import select


def set_tracking_paused(reader: Reader, *, paused: bool) -> None:
    reader.is_tracking_paused = paused
    reader.save(update_fields=["is_tracking_paused"])


def is_paused(reader_id: int) -> bool:
    return bool(
        select("SELECT 1 FROM portal_reader WHERE id = %s AND is_tracking_paused", reader_id)
    )
