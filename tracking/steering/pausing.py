"""While tracking is paused, no views, reading times or impressions are recorded."""

from portal.accounts.models import Reader


def set_tracking_paused(reader: Reader, *, paused: bool) -> None:
    reader.is_tracking_paused = paused
    reader.save(update_fields=["is_tracking_paused"])


def is_paused(reader_id: int) -> bool:
    return Reader.objects.filter(pk=reader_id, is_tracking_paused=True).exists()
