"""The backup file: gzipped JSON Lines, between a line that names the format and a checksum."""

import gzip
import json
import os
import tempfile
import zlib
from base64 import b64encode
from collections.abc import Generator, Iterable, Iterator
from datetime import timedelta
from hashlib import sha256
from pathlib import Path
from typing import Any

from django.utils.duration import duration_iso_string

FORMAT_NAME = b'"Paperkin backup, format '
FIRST_LINE = FORMAT_NAME + b'1"\n'
LONGEST_LINE = 2**29
DRAFT_SUFFIX = ".unfinished"
NEWER = "was made by a newer version of Paperkin. Upgrade, then restore it."


class BackupError(Exception):
    """Its message tells the administrator what is wrong."""


def write_archive(file: Path, entries: Iterable[object]) -> None:
    """The file appears whole, verified and readable by its owner alone, or not at all."""
    handle, name = tempfile.mkstemp(DRAFT_SUFFIX, f"{file.name}.", file.parent)
    draft = Path(name)
    encode = json.JSONEncoder(separators=(",", ":"), default=_as_text).encode
    try:
        with os.fdopen(handle, "wb") as raw:
            with gzip.GzipFile("", "wb", compresslevel=1, fileobj=raw) as packed:
                packed.write(FIRST_LINE)
                checksum = sha256()
                for entry in entries:
                    line = f"{encode(entry)}\n".encode()
                    checksum.update(line)
                    packed.write(line)
                packed.write(_last_line(checksum.hexdigest()))
            raw.flush()
            os.fsync(raw.fileno())
        verify_archive(draft)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def is_archive(file: Path) -> bool:
    """Judged by its start alone."""
    try:
        return file.is_file() and any(_checked_lines(file))
    except BackupError:
        return False


def verify_archive(file: Path) -> None:
    for _ in _checked_lines(file):
        pass


def read_archive(file: Path) -> Generator[Any]:
    """Damage may come to light only after the last entry."""
    for line in _checked_lines(file):
        try:
            yield json.loads(line)
        except (ValueError, RecursionError) as error:
            raise BackupError(f"{file} is damaged: a line cannot be read.") from error


def _checked_lines(file: Path) -> Iterator[bytes]:
    checksum = sha256()
    try:
        with gzip.open(file) as packed:
            first = packed.readline(len(FIRST_LINE))
            if first != FIRST_LINE:
                problem = NEWER if first.startswith(FORMAT_NAME) else "is not a Paperkin backup."
                raise BackupError(f"{file} {problem}")
            line = packed.readline(LONGEST_LINE)
            while line.endswith(b"\n") and (following := packed.readline(LONGEST_LINE)):
                checksum.update(line)
                yield line
                line = following
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise BackupError(f"{file} is damaged, cut short or not a Paperkin backup.") from error
    except OSError as error:
        raise BackupError(f"Cannot read {file}: {error.strerror}.") from error
    if line != _last_line(checksum.hexdigest()):
        raise BackupError(f"{file} is damaged: its checksum does not match.")


def _last_line(checksum: str) -> bytes:
    return f'"sha256 {checksum}"\n'.encode()


def _as_text(value: object) -> str:
    """In the form that the value's field reads back with `to_python`."""
    if isinstance(value, bytes | memoryview):
        return b64encode(value).decode()
    return duration_iso_string(value) if isinstance(value, timedelta) else str(value)
