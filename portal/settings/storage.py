"""Where a site keeps its state."""

from pathlib import Path

import dj_database_url
import platformdirs

from portal.settings import environment

DATA_DIR = Path(environment.text("PAPERKIN_DATA_DIR", platformdirs.user_data_dir("paperkin")))
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
SECRET_KEY = environment.text("PAPERKIN_SECRET_KEY", "to-be-generated")

if database_url := environment.text("DATABASE_URL"):
    DATABASES = {"default": dj_database_url.parse(database_url, conn_max_age=60)}
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": str(DATA_DIR / "paperkin.sqlite3"),
            "CONN_MAX_AGE": 60,
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
            },
        }
    }
