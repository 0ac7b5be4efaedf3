"""A host whose processes can be killed outright, and its readers' tabs."""

import os
import signal
import sqlite3
import subprocess
from contextlib import closing, suppress

import httpx
import psycopg

from tests.live import Site, wait_until
from tests.support import CHECKOUT

PATIENCE = 180
CSRF_TOKEN = "t" * 32


class Host(Site):
    def __init__(self, folder, database_url, **variables):
        variables = {"PAPERKIN_WEB_WORKERS": "2", "PYTHONPATH": str(CHECKOUT), **variables}
        super().__init__(folder, DATABASE_URL=database_url, **variables)
        self.database_url = database_url
        self.processes = []
        self.forget_output()

    def forget_output(self):
        (self.folder / "serve.log").write_text("")

    def start(self, *command, **variables):
        with (self.folder / "serve.log").open("a") as log:
            process = subprocess.Popen(
                [*self.program, *map(str, command)],
                env=self.environment | variables,
                cwd=self.folder,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self.processes.append(process)
        return process

    def start_web(self):
        self.web = self.start("serve", "--no-workers", "--port", self.port)
        wait_until(lambda: self.is_healthy() or self.web.poll() is not None, PATIENCE)
        assert self.web.poll() is None, self.output

    def start_worker(self):
        self.worker = self.start("worker")

    def is_healthy(self):
        with suppress(httpx.TransportError):
            return httpx.get(f"{self.url}/healthz", trust_env=False).is_success

    def kill(self, *processes):
        """kill -9, with all that they started."""
        for process in processes:
            self.processes.remove(process)
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()

    def succeed(self, *command):
        result = self.run(*command)
        assert result.returncode == 0, result.stderr
        return result.stdout

    def query(self, sql):
        if self.database_url:
            connection = psycopg.connect(self.database_url)
        else:
            connection = sqlite3.connect(self.folder / "data" / "paperkin.sqlite3", timeout=60)
        with closing(connection):
            return connection.execute(sql).fetchall()

    def count(self, rows):
        return self.query(f"SELECT COUNT(*) FROM {rows}")[0][0]

    def settle(self):
        """Wait until every job is done, and none has failed."""
        wait_until(lambda: not self.count("django_q_ormq"), PATIENCE, pause=0.5)
        assert self.query("SELECT name, result FROM django_q_task WHERE NOT success") == []

    def ratings(self, reader):
        return dict(
            self.query(f"SELECT paper_id, value FROM portal_rating WHERE reader_id = {reader}")
        )


class Tab(httpx.Client):
    def __init__(self, host, session):
        cookies = {"sessionid": session, "csrftoken": CSRF_TOKEN}
        headers = {"X-CSRFToken": CSRF_TOKEN, "Connection": "close"}
        super().__init__(
            base_url=host.url, cookies=cookies, headers=headers, timeout=PATIENCE, trust_env=False
        )

    def page(self, path):
        return self.get(path).raise_for_status().text

    def rate(self, paper, value):
        form = {"paper": paper, "value": value}
        self.post("/ratings/", data=form, headers={"HX-Request": "true"}).raise_for_status()

    def open_abstract(self, paper):
        self.post(f"/reading/{paper}/opened/").raise_for_status()
