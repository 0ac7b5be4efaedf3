from pathlib import Path

from portal.settings import environment
from portal.settings.storage import DATA_DIR, DEMO

NIGHTLY_BACKUPS = not DEMO and not environment.flag("PAPERKIN_NO_NIGHTLY_BACKUPS")
BACKUPS_KEPT = environment.count("PAPERKIN_BACKUPS_KEPT", 7)

_chosen = "" if DEMO else environment.text("PAPERKIN_BACKUP_DIR")
DEFAULT_BACKUP_DIR = DATA_DIR / "backups"
BACKUP_DIR = Path(_chosen).expanduser().resolve() if _chosen else DEFAULT_BACKUP_DIR
