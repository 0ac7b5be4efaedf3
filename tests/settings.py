"""Settings for tests: a throwaway data folder, and PostgreSQL only when asked for by name."""

import atexit
import os
import shutil
import tempfile

from tests.offline import OFFLINE

_data_dir = tempfile.mkdtemp(prefix="paperkin-tests-")
atexit.register(shutil.rmtree, _data_dir, ignore_errors=True)
for _name in [name for name in os.environ if name.startswith("PAPERKIN_")]:
    del os.environ[_name]
os.environ.update(OFFLINE)
os.environ["PAPERKIN_DATA_DIR"] = _data_dir
os.environ["PAPERKIN_EMBEDDING_MODEL"] = "none"
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")

from portal.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
