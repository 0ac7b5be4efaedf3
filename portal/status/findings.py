from dataclasses import dataclass, field
from datetime import datetime

from django.utils import timezone
from django.utils.timesince import timesince


@dataclass(frozen=True)
class Finding:
    """How one part of the site is doing. `Backticks` in its texts mark what to type."""

    subject: str
    summary: str
    remedy: str = ""
    details: list[str] = field(default_factory=list)
    is_fault: bool = False
    is_off: bool = False

    @property
    def state(self) -> str:
        return "fault" if self.is_fault else "off" if self.is_off else "fine"


def ago(moment: datetime) -> str:
    if (timezone.now() - moment).total_seconds() < 60:
        return "under a minute ago"
    return f"{timesince(moment, depth=1)} ago"
