#!/usr/bin/env python3
"""Run Paperkin from a checkout, first installing what it needs into .venv.

python run.py demo       open a populated demo
python run.py test       run the tests; further arguments go to pytest
python run.py COMMAND    any `paperkin` command, such as serve
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path
from urllib.request import urlretrieve

CHECKOUT = Path(__file__).resolve().parent
VENV = CHECKOUT / ".venv"
PRIVATE_UV = CHECKOUT / ".uv"
STANDALONE_PIP = "https://bootstrap.pypa.io/pip/pip.pyz"
WINDOWS = sys.platform == "win32"


def find_uv() -> "str | None":
    private = os.pathsep.join(str(PRIVATE_UV / folder) for folder in ("bin", "Scripts"))
    return shutil.which("uv", path=private) or shutil.which("uv")


def fetch_uv() -> str:
    print(f"Fetching uv into {PRIVATE_UV}", file=sys.stderr)
    with tempfile.TemporaryDirectory() as scratch:
        # Debian and Ubuntu ship Python without pip.
        pip = ["-m", "pip"]
        if not find_spec("pip"):
            pip = [urlretrieve(STANDALONE_PIP, Path(scratch, "pip.pyz"))[0]]
        # --target leaves the system's Python alone, so an externally managed one allows it.
        install = ["install", "--quiet", "--upgrade", "--no-user", f"--target={PRIVATE_UV}", "uv"]
        subprocess.run([sys.executable, *pip, *install], check=True, stdout=sys.stderr)
    return find_uv() or sys.exit(f"pip put no uv in {PRIVATE_UV}. Install uv and try again.")


def install(*, for_tests: bool) -> None:
    os.environ["UV"] = uv = find_uv() or fetch_uv()
    sync = [uv, "sync", "--frozen", "--inexact"]
    if not for_tests:
        sync.append("--no-dev")
    if VENV.exists():
        sync.append("--quiet")
    environment = {**os.environ, "UV_PROJECT_ENVIRONMENT": str(VENV)}
    environment.pop("VIRTUAL_ENV", None)
    subprocess.run(sync, cwd=CHECKOUT, env=environment, check=True)


def hand_over(tool: str, *arguments: str) -> None:
    command = [str(VENV / ("Scripts" if WINDOWS else "bin") / tool), *arguments]
    if WINDOWS:
        # Windows cannot replace a process. The child gets Ctrl-C too; wait for it to finish.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def main(name: str = "--help", *arguments: str) -> None:
    try:
        install(for_tests=name == "test")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not install Paperkin: {error}")
    if name == "test":
        os.chdir(CHECKOUT)
        hand_over("pytest", *arguments)
    elif name == "demo":
        hand_over("paperkin", "serve", "--demo", *arguments)
    else:
        hand_over("paperkin", name, *arguments)


if __name__ == "__main__":
    main(*sys.argv[1:])
