"""Where a site keeps its state."""

import secrets
import tempfile
from pathlib import Path

import dj_database_url
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

from portal.settings import environment


def _stored_secret_key(file: Path) -> str:
    if not file.exists():
        with FileLock(file.with_suffix(".lock")):
            if not file.exists():
                # A temporary file is private from birth, and the rename shows it whole.
                with tempfile.NamedTemporaryFile("w", dir=file.parent, delete=False) as draft:
                    draft.write(secrets.token_urlsafe(50))
                Path(draft.name).replace(file)
    if key := file.read_text().strip():
        return key
    raise ImproperlyConfigured(f"{file} is empty. Delete it, and a new key will be made.")


def _database(url: str) -> dj_database_url.DBConfig:
    try:
        database = dj_database_url.parse(url) if url else {}
    except ValueError:
        raise ImproperlyConfigured(
            "DATABASE_URL must be like postgres://user:password@host/name, "
            "with any punctuation in the password percent-encoded."
        ) from None
    database.setdefault("NAME", str(DATA_DIR / "paperkin.sqlite3"))
    if database.setdefault("ENGINE", "django.db.backends.sqlite3").endswith("sqlite3"):
        database["OPTIONS"] = {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # With a write-ahead log, NORMAL loses no commit when a process is killed.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL;"
            # Imports rewrite the same index pages again and again: keep them, and copy them seldom.
            "PRAGMA cache_size=-16000; PRAGMA wal_autocheckpoint=8000",
        }
    database["CONN_MAX_AGE"] = 600
    database["CONN_HEALTH_CHECKS"] = True
    return database


DEMO = environment.flag("PAPERKIN_DEMO")

_folder = environment.text("PAPERKIN_DATA_DIR", platformdirs.user_data_dir("paperkin", False))
_site_dir = Path(_folder).expanduser().resolve()
DATA_DIR = _site_dir / "demo" if DEMO else _site_dir
STATIC_ROOT = DATA_DIR / "static"
try:
    for _path in (_site_dir, DATA_DIR, STATIC_ROOT):
        _path.mkdir(mode=0o700, parents=True, exist_ok=True)
    SECRET_KEY = environment.text("PAPERKIN_SECRET_KEY") or _stored_secret_key(
        DATA_DIR / "secret-key"
    )
except OSError as error:
    raise ImproperlyConfigured(
        f"Cannot use the data folder ({error}). Choose another with PAPERKIN_DATA_DIR."
    ) from error

DATABASES = {"default": _database("" if DEMO else environment.text("DATABASE_URL"))}
