from types import SimpleNamespace

import pytest

from portal.jobs.queueing import Queue
from portal.status.heartbeat import beat


@pytest.fixture
def disk(monkeypatch):
    usage = SimpleNamespace(free=10**11)
    monkeypatch.setattr("shutil.disk_usage", lambda path: usage)
    return usage


@pytest.fixture
def healthy(admin_user, settings, disk):
    settings.SENDS_MAIL = True
    for queue in Queue:
        beat(queue)
