"""The folder of automatic backups."""

import os
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from portal.backups.archive import DRAFT_SUFFIX, BackupError
from portal.backups.writing import write_backup

ABANDONED_AFTER = timedelta(days=1)


def add_backup(kind: str, *, keep: int) -> Path:
    """Older backups of the same kind go only once the new one is verified."""
    now = timezone.now()
    try:
        folder = _ready_folder()
        for draft in folder.glob(f"{kind}-*{DRAFT_SUFFIX}"):
            if draft.stat().st_mtime < (now - ABANDONED_AFTER).timestamp():
                draft.unlink()
        file = folder / f"{kind}-{now:%Y-%m-%d-%H%M%S}.paperkin"
        write_backup(file)
        others = set(folder.glob(f"{kind}-????-??-??-??????.paperkin")) - {file}
        for old in sorted(others, reverse=True)[keep - 1 :]:
            old.unlink()
    except OSError as error:
        raise BackupError(f"Cannot use {settings.BACKUP_DIR}: {error.strerror}.") from error
    return file


def _ready_folder() -> Path:
    folder: Path = settings.BACKUP_DIR
    if folder == settings.DEFAULT_BACKUP_DIR:
        folder.mkdir(mode=0o700, exist_ok=True)
    elif folder.is_dir():
        _require_same_disk(folder)
    else:
        raise BackupError(f"{folder} does not exist. Mount its disk, or create the folder.")
    return folder


def _require_same_disk(folder: Path) -> None:
    """A mount point is still a folder when its disk is gone, so each host notes the one it saw."""
    note: Path = settings.DATA_DIR / "backup-disk"
    places = [folder, *folder.parents]
    if note.exists():
        seen = Path(note.read_text(encoding="utf-8"))
        if seen in places and not os.path.ismount(seen):
            raise BackupError(f"No disk is mounted at {seen}. If that is intended, delete {note}.")
    note.write_text(str(next(filter(os.path.ismount, places), places[-1])), encoding="utf-8")
