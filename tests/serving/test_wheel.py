import os
import re
import shutil
import subprocess
import sys
from urllib.request import urlopen

from tests.live import Site
from tests.support import CHECKOUT, require


def test_the_wheel_serves_pages_and_static_files_outside_the_checkout(tmp_path):
    uv = os.environ.get("UV") or shutil.which("uv")
    require(uv and os.environ.get("CI"), "uv, and CI=true because it downloads packages")
    venv = tmp_path / "venv"
    subprocess.run([uv, "build", "--out-dir", tmp_path, CHECKOUT], check=True)
    subprocess.run([uv, "venv", "--python", sys.executable, venv], check=True)
    subprocess.run([uv, "pip", "install", "--python", venv, *tmp_path.glob("*.whl")], check=True)

    site = Site(tmp_path, PYTHONPATH="")
    site.program = [next(venv.glob("*/paperkin*"))]
    with site.serving():
        page = urlopen(site.url).read().decode()
        assets = re.findall(r'"(/static/[^"]+)"', page)
        assert assets
        assert all(urlopen(site.url + path).status == 200 for path in assets)
