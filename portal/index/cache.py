"""Arrays that a host derives from the database, memory-mapped so that its processes share them."""

import json
import shutil
from collections.abc import Callable, Collection
from pathlib import Path
from uuid import UUID

import numpy as np
from django.conf import settings
from filelock import BaseFileLock, FileLock

from portal.maths.arrays import Arrays

# Raise it when the arrays' meaning changes, so that hosts rebuild their caches.
CACHE_VERSION = 1


def cache_prefix(epoch: UUID) -> str:
    return f"v{CACHE_VERSION}-{epoch.hex[:12]}"


def cache_lock() -> BaseFileLock:
    """Held by whoever uses this host's caches. Its holder may take it again."""
    return FileLock(settings.DATA_DIR / "cache.lock", is_singleton=True)


class ArrayCache:
    """Named sets of arrays. A name must change whenever its contents would."""

    def __init__(self, subject: str) -> None:
        self.folder: Path = settings.DATA_DIR / "cache" / subject
        self.folder.mkdir(parents=True, exist_ok=True)

    def get(self, name: str, build: Callable[[], Arrays]) -> Arrays:
        try:
            return self._read(name)
        except (OSError, ValueError, EOFError):
            # Missing or damaged: it is only a copy.
            self._write(name, build())
            return self._read(name)

    def keep_only(self, names: Collection[str]) -> None:
        for entry in self.folder.iterdir():
            if entry.name not in names:
                # Windows refuses while another process maps it; a later call will succeed.
                shutil.rmtree(entry, ignore_errors=True)

    def _read(self, name: str) -> Arrays:
        entry = self.folder / name
        return {
            key: np.asarray(np.load(entry / f"{key}.npy", mmap_mode="r"))
            for key in json.loads((entry / "contents.json").read_bytes())
        }

    def _write(self, name: str, arrays: Arrays) -> None:
        entry = self.folder / name
        shutil.rmtree(entry, ignore_errors=True)
        entry.mkdir(exist_ok=True)
        for key, array in arrays.items():
            np.save(entry / f"{key}.npy", array)
        # Written last, so that a half-written entry counts as missing.
        (entry / "contents.json").write_text(json.dumps(list(arrays)))
