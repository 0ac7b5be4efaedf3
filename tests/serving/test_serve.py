import os
import re
import signal
import socket
import subprocess
import sys
from urllib.request import Request, urlopen

import pytest

from tests.live import Site, live_site, wait_until
from tests.support import CHECKOUT

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with live_site(tmp_path_factory.mktemp("site"), PYTHONPATH=str(CHECKOUT)) as site:
        yield site


def bulk_worker_id(site):
    """Ask the worker, through its queue, for its process id."""
    job = "tests.jobs.samples.report_process"
    script = f"from portal.jobs.queueing import *; request_job(Queue.BULK, {job!r})"
    assert site.run("shell", "-c", script).returncode == 0
    report = wait_until(lambda: next((site.folder / "data").glob("worker-*"), None))
    report.unlink()
    return int(report.name.removeprefix("worker-"))


def is_running(process_id):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(process_id)], capture_output=True).stdout
    return state.strip()[:1] not in (b"", b"Z")


def is_listening(site):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", site.port)) == 0


def test_health_needs_no_sign_in(site):
    assert urlopen(f"{site.url}/healthz").status == 200


def test_the_first_run_link_follows_the_port_and_opens(site):
    link = re.search(r"administrator.*\n\s*(\S+)", site.output)[1]
    assert link.startswith(site.url)
    assert urlopen(link).status == 200


def test_static_files_are_hashed_compressed_and_kept(site):
    page = urlopen(site.url).read().decode()
    path = re.search(r"/static/\S+\.[0-9a-f]{12}\.css", page)[0]
    headers = urlopen(Request(site.url + path, headers={"Accept-Encoding": "gzip"})).headers
    assert headers["Content-Encoding"] == "gzip"
    assert "immutable" in headers["Cache-Control"]


def test_requests_are_not_logged(site):
    urlopen(f"{site.url}/search/?q=something-private")
    assert "something-private" not in site.output


def test_a_busy_port_is_explained(site):
    second = site.run("serve", "--port", site.port)
    assert second.returncode == 1
    assert f"Port {site.port} is in use" in second.stderr


@posix_only
def test_a_killed_worker_is_replaced(site):
    first = bulk_worker_id(site)
    os.kill(first, signal.SIGKILL)
    assert bulk_worker_id(site) != first


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_nothing_outlives_the_server(tmp_path, name):
    with Site(tmp_path, PYTHONPATH=str(CHECKOUT)).serving() as site:
        worker = bulk_worker_id(site)
        site.process.send_signal(getattr(signal, name))
        site.process.wait(30)
    wait_until(lambda: not is_listening(site) and not is_running(worker))
    assert "Traceback" not in site.output
