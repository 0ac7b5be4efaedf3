"""A file's way through the database, one part in memory at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader, FileIO
from tempfile import TemporaryFile
from typing import IO

from portal.uploads.models import Upload

PART_BYTES = 2**20


def store_file(upload: Upload, file: IO[bytes]) -> None:
    """Each part is its own short write."""
    file.seek(0)
    while content := file.read(PART_BYTES):
        upload.parts.create(content=content)


@contextmanager
def stored_file(upload: Upload) -> Iterator[BufferedReader]:
    with TemporaryFile() as copy:
        for key in upload.parts.order_by("pk").values_list("pk", flat=True):
            copy.write(upload.parts.get(pk=key).content)
        copy.seek(0)
        yield BufferedReader(FileIO(copy.fileno(), closefd=False))
