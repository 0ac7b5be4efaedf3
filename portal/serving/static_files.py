"""Static files are compressed and named by their content, so browsers can keep them for ever."""

import hashlib
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

# The API viewer's package also ships another viewer.
UNUSED = ["redoc"]


class HashedStorage(CompressedManifestStaticFilesStorage):
    """A file that was not collected keeps its plain name, and is served from its source."""

    manifest_strict = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._urls: dict[str, str] = {}

    def url(self, name: str, force: bool = False) -> str:
        """Every page asks for the same dozen."""
        if name not in self._urls:
            self._urls[name] = super().url(name, force)
        return self._urls[name]

    def hashed_name(self, name: str, *args: Any, **kwargs: Any) -> str:
        try:
            return str(super().hashed_name(name, *args, **kwargs))
        except ValueError:
            return name


def collect_if_changed() -> None:
    sources = hashlib.sha256()
    for finder in get_finders():
        for name, storage in finder.list(UNUSED):
            sources.update(name.encode() + Path(storage.path(name)).read_bytes())
    stamp = Path(settings.STATIC_ROOT) / "sources.sha256"
    if not stamp.exists() or stamp.read_text() != sources.hexdigest():
        call_command(
            "collectstatic", interactive=False, clear=True, ignore_patterns=UNUSED, verbosity=0
        )
        stamp.write_text(sources.hexdigest())
