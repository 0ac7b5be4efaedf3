"""A real `paperkin serve`, for tests of the whole product."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.parse import urlsplit
from uuid import uuid4

import psycopg

from tests.offline import OFFLINE


def wait_until(condition, seconds=60, pause=0.05):
    """Return the first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(pause)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Site:
    """A site's folder and environment, whether or not it is being served."""

    program = (sys.executable, "-m", "portal")

    def __init__(self, folder, **variables):
        self.folder = folder
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        ours = ("PAPERKIN_", "DJANGO_", "DATABASE_URL")
        self.environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith(ours)},
            "PAPERKIN_DATA_DIR": str(folder / "data"),
            "PAPERKIN_EMBEDDING_MODEL": "none",
            "PYTHONUTF8": "1",
            **OFFLINE,
            **variables,
        }

    @property
    def output(self):
        """All that the server has printed so far."""
        return (self.folder / "serve.log").read_text(encoding="utf-8")

    def run(self, *command):
        return subprocess.run(
            [*self.program, *map(str, command)],
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )

    @contextmanager
    def serving(self, *serve_args):
        with (self.folder / "serve.log").open("w") as log:
            self.process = subprocess.Popen(
                [*self.program, "serve", "--port", str(self.port), *serve_args],
                env=self.environment,
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        try:
            wait_until(lambda: "Ctrl-C" in self.output or self.process.poll() is not None, 180)
            assert self.process.poll() is None, self.output
            yield self
        finally:
            self.process.terminate()
            self.process.wait(30)


@contextmanager
def fresh_database():
    """The URL of a new PostgreSQL database, or "" when the tests run on SQLite."""
    if not (template := os.environ.get("TEST_DATABASE_URL")):
        yield ""
        return
    name = f"live_{uuid4().hex}"
    with psycopg.connect(template, dbname="postgres", autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(template)._replace(path=f"/{name}").geturl()
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def live_site(tmp_path, *serve_args, **variables):
    """Serve a new site. Keyword arguments become environment variables."""
    with (
        fresh_database() as database_url,
        Site(tmp_path, DATABASE_URL=database_url, **variables).serving(*serve_args) as site,
    ):
        yield site
