"""A file's content, plain or gzipped, as lines of bounded length."""

import gzip
import io
import zlib
from collections.abc import Callable, Iterator
from typing import Any

from portal.importing.report import UnreadableFile

LARGEST_FILE_BYTES = 20 * 10**9
LONGEST_LINE = 5_000_000
HEAD_BYTES = 2**20
GZIP_MAGIC = b"\x1f\x8b"
NOT_TEXT = "it holds bytes that are not valid text; save the file as UTF-8"


class _Unpacked(io.RawIOBase):
    def __init__(self, file: io.BufferedReader, on_read: Callable[[int], object]) -> None:
        is_packed = file.peek(len(GZIP_MAGIC)).startswith(GZIP_MAGIC)
        self._content = gzip.GzipFile(fileobj=file) if is_packed else file
        self._on_read = on_read
        self._size = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            count = self._content.readinto1(buffer)
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise UnreadableFile(f"the gzip file is damaged or cut short ({error})") from error
        self._size += count
        if self._size > LARGEST_FILE_BYTES:
            raise UnreadableFile(f"it holds over {LARGEST_FILE_BYTES:,} bytes; split it")
        self._on_read(count)
        return count


class Source:
    """`head` is the start of the content, from which a reader tells its format and encoding."""

    def __init__(
        self, file: io.BufferedReader, on_read: Callable[[int], object] = lambda count: None
    ) -> None:
        self._content = io.BufferedReader(_Unpacked(file, on_read), HEAD_BYTES)
        self.head = self._content.peek()

    def lines(self, encoding: str) -> Iterator[str]:
        """Bytes that do not decode are kept, escaped, so that only their own line is lost."""
        text = io.TextIOWrapper(self._content, encoding, errors="surrogateescape")
        try:
            for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE), ""), 1):
                if len(line) == LONGEST_LINE and not line.endswith("\n"):
                    raise UnreadableFile(f"line {number} is over {LONGEST_LINE:,} characters long")
                yield line.lstrip("\ufeff")
        except UnicodeError as error:
            raise UnreadableFile(NOT_TEXT) from error


def is_text(line: str) -> bool:
    """Whether all of a line's bytes were decoded."""
    try:
        line.encode()
    except UnicodeError:
        return False
    return True
