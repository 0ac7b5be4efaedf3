"""A site of the benchmarks' own, driven from outside through its commands."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

CHECKOUT = Path(__file__).resolve().parent.parent
SHARED = CHECKOUT.parent / "shared"


class Server(NamedTuple):
    port: int
    pid: int


class Site(NamedTuple):
    folder: Path
    settings: dict[str, str]

    @property
    def environment(self) -> dict[str, str]:
        """Never the caller's database."""
        inherited = {name: value for name, value in os.environ.items() if name != "DATABASE_URL"}
        return inherited | self.settings | {"PAPERKIN_DATA_DIR": str(self.folder)}

    def run(self, *arguments: str | Path) -> str:
        """Run Python on this site's data."""
        return subprocess.run(
            [sys.executable, *arguments],
            env=self.environment,
            cwd=CHECKOUT,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            check=True,
        ).stdout

    def paperkin(self, *arguments: str | Path) -> str:
        return self.run("manage.py", *arguments)

    def call(self, function: str, *arguments: object) -> Any:
        """Call a function of this package in a process of the site's."""
        given = map(json.dumps, arguments)
        return json.loads(self.run("-m", "benchmarks.inside", f"benchmarks.{function}", *given))

    @contextmanager
    def serving(self, *options: str) -> Iterator[Server]:
        command = [sys.executable, "manage.py", "serve", "--port", "0", *options]
        with subprocess.Popen(
            command, env=self.environment, cwd=CHECKOUT, stdout=subprocess.PIPE, encoding="utf-8"
        ) as process:
            try:
                assert process.stdout
                ports = (re.search(r"running at \S+:(\d+)/", line) for line in process.stdout)
                yield Server(int(next(filter(None, ports))[1]), process.pid)
            finally:
                process.terminate()
