"""Arrays that a host derives from the database, memory-mapped so that its processes share them."""

from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from uuid import UUID
from weakref import WeakValueDictionary

from django.conf import settings
from filelock import BaseFileLock, FileLock

from portal.index.mapping import MappedFile, write_arrays
from portal.maths.arrays import Arrays

# Raise it when the arrays' meaning changes, so that hosts rebuild their caches.
CACHE_VERSION = 1

_mapped: WeakValueDictionary[Path, MappedFile] = WeakValueDictionary()


def cache_prefix(epoch: UUID) -> str:
    return f"v{CACHE_VERSION}-{epoch.hex[:12]}"


def cache_lock() -> BaseFileLock:
    """Held by whoever uses this host's caches. Its holder may take it again."""
    return FileLock(settings.DATA_DIR / "cache.lock", is_singleton=True)


def is_cache_intact() -> bool:
    """False if a file was written to while this process mapped it: its arrays are then unsafe."""
    files = (reference() for reference in _mapped.valuerefs())
    return all(file is None or file.is_intact() for file in files)


def forget_mapped_files() -> None:
    _mapped.clear()


class ArrayCache:
    """Named sets of arrays. A name must change whenever its contents would."""

    def __init__(self, subject: str) -> None:
        self.folder: Path = settings.DATA_DIR / "cache" / subject

    def get(self, name: str, build: Callable[[], Arrays]) -> Arrays:
        path = self.folder / f"{name}.arrays"
        try:
            return _read(path)
        except (OSError, ValueError):
            # Missing or damaged: it is only a copy.
            arrays = build()
            self.folder.mkdir(parents=True, exist_ok=True)
            write_arrays(path, arrays)
            return _read(path)

    def keep_only(self, names: Collection[str]) -> None:
        for entry in self.folder.glob("*"):
            if entry.name.removesuffix(".arrays") not in names:
                # Windows refuses while another process maps it; a later call will succeed.
                with suppress(OSError):
                    entry.unlink()


def _read(path: Path) -> Arrays:
    """A process checks each file once."""
    file = _mapped.get(path)
    if file is None or not file.is_intact() or not path.exists():
        file = _mapped[path] = MappedFile.checked(path)
    return file.arrays()
