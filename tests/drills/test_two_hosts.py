"""Two hosts that share a PostgreSQL database and nothing else."""

import pytest

from portal.jobs.queueing import Queue
from tests.drills.hosts import PATIENCE, Host, Tab
from tests.drills.lab import papers_on, populate, rating_changes_lists
from tests.drills.postgres import own_postgres
from tests.live import wait_until

QUEUE_TALLIES = """
from django_q.models import Schedule
from portal.jobs.queueing import Queue, request_job
job = "tests.drills.jobs.tally"
for number in range(60):
    request_job(list(Queue)[number % 3], job, number)
for number in range(60, 66):
    Schedule.objects.create(func=job, args=str(number), cluster=list(Queue)[number % 3].value)
"""


@pytest.fixture(scope="module", params=["qcluster", "worker"])
def hosts(request, tmp_path_factory):
    with own_postgres() as postgres:
        hosts = [
            Host(tmp_path_factory.mktemp("host"), postgres.url, PAPERKIN_WEB_WORKERS="1")
            for _ in range(2)
        ]
        sessions = populate(hosts[0])
        try:
            for host in hosts:
                host.sessions = sessions
                if request.param == "worker":
                    host.start_worker()
                else:
                    for queue in Queue:
                        host.start("qcluster", Q_CLUSTER_NAME=queue.value)
            for host in hosts:
                host.start_web()
            hosts[0].settle()
            yield hosts
        finally:
            for host in hosts:
                host.kill(*host.processes)


def test_a_session_gets_the_same_recommendations_from_both(hosts):
    first, second = hosts
    with Tab(first, first.sessions[0][1]) as here, Tab(second, first.sessions[0][1]) as there:
        assert rating_changes_lists(second, there)
        assert papers_on(here.page("/")) == papers_on(there.page("/")) != []
    assert first.succeed("recommend", "--all") == second.succeed("recommend", "--all")


def test_each_task_and_schedule_runs_once(hosts):
    def tallies():
        files = [path for host in hosts for path in host.folder.glob("data/tally")]
        return sorted(int(line) for path in files for line in path.read_text().split())

    hosts[1].succeed("shell", "-c", QUEUE_TALLIES)
    wait_until(lambda: len(tallies()) >= 66, PATIENCE)
    hosts[0].settle()
    assert tallies() == list(range(66))
    assert all((host.folder / "data" / "tally").exists() for host in hosts)
    names = hosts[0].query("SELECT name FROM django_q_schedule WHERE name IS NOT NULL")
    assert len(names) == len(set(names)) > 0


def test_a_host_with_another_secret_key_does_not_start(hosts, tmp_path):
    stranger = Host(tmp_path, hosts[0].database_url, PAPERKIN_SECRET_KEY="another")
    result = stranger.run("recommend", "--all")
    assert result.returncode == 1
    assert "same PAPERKIN_SECRET_KEY" in result.stderr
