"""Keeps each service's rate limit and one-connection rule across all workers."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from portal.harvesting.errors import Unavailable
from portal.harvesting.models import Gate, take_lease

# Longer than any request may take.
LEASE = timedelta(minutes=5)
# A worker has better things to do than to wait longer.
PATIENCE = timedelta(minutes=1)
LONGEST_PAUSE_SECONDS = 24 * 3600
POLL_SECONDS = 0.05


@dataclass
class Passage:
    """One request's hold on a gate, and how long the gate stays shut after it."""

    pause_seconds: float = 0

    def pause_for(self, seconds: float) -> None:
        self.pause_seconds = min(max(self.pause_seconds, seconds), LONGEST_PAUSE_SECONDS)


@contextmanager
def pass_gate(service: str) -> Iterator[Passage]:
    gate = Gate.objects.filter(service=service)
    give_up_at = timezone.now() + PATIENCE
    while True:
        state, _ = Gate.objects.get_or_create(service=service)
        now = timezone.now()
        is_free = max(state.opens_at, state.held_until) <= now
        if is_free and take_lease(gate.filter(opens_at__lte=now), LEASE):
            break
        if state.opens_at > give_up_at:
            opens_at = timezone.localtime(state.opens_at)
            raise Unavailable(f"{service} takes no requests until {opens_at:%Y-%m-%d %H:%M %Z}.")
        if now > give_up_at:
            raise Unavailable(f"{service} is busy with another request from this site.")
        time.sleep(max(POLL_SECONDS, (state.opens_at - now).total_seconds()))
    passage = Passage()
    try:
        yield passage
    finally:
        now = timezone.now()
        gate.update(held_until=now, opens_at=now + timedelta(seconds=passage.pause_seconds))
