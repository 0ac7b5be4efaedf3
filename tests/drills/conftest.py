"""One lab for each database. Every drill leaves it working, for the next."""

from contextlib import nullcontext

import pytest

from tests.drills.hosts import Host, Tab
from tests.drills.lab import populate
from tests.drills.postgres import own_postgres


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def lab(request, tmp_path_factory):
    with own_postgres() if request.param == "postgresql" else nullcontext() as postgres:
        host = Host(tmp_path_factory.mktemp(request.param), postgres.url if postgres else "")
        host.postgres = postgres
        host.sessions = populate(host)
        try:
            host.start_worker()
            host.start_web()
            yield host
        finally:
            host.kill(*host.processes)


@pytest.fixture
def host(lab):
    if lab.worker not in lab.processes:
        lab.start_worker()
    if lab.web not in lab.processes:
        lab.start_web()
    lab.settle()
    lab.forget_output()
    yield lab
    print(lab.output)


@pytest.fixture
def tab(host):
    with Tab(host, host.sessions[0][1]) as tab:
        yield tab
