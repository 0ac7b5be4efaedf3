"""A file's content, plain or gzipped, as text or as lines, of bounded length."""

import gzip
import io
import zlib
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

import chardet

from portal.importing.report import UnreadableFile

LARGEST_FILE_BYTES = 20 * 10**9
LARGEST_WHOLE_BYTES = 100 * 10**6
LONGEST_LINE = 5_000_000
HEAD_BYTES = 2**20
ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"]
GZIP_MAGIC = b"\x1f\x8b"
NOT_TEXT = "it holds bytes that are not valid text; save the file as UTF-8"


class _Unpacked(io.RawIOBase):
    def __init__(
        self, file: io.BufferedReader, on_read: Callable[[int], object], largest_bytes: int
    ) -> None:
        is_packed = file.peek(len(GZIP_MAGIC)).startswith(GZIP_MAGIC)
        self._content = gzip.GzipFile(fileobj=file) if is_packed else file
        self._on_read = on_read
        self._largest_bytes = largest_bytes
        self._size = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            count = self._content.readinto1(buffer)
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise UnreadableFile(f"the gzip file is damaged or cut short ({error})") from error
        self._size += count
        if self._size > self._largest_bytes:
            raise UnreadableFile(f"it holds over {self._largest_bytes:,} bytes; split it")
        self._on_read(count)
        return count


class Source:
    """`head` is the start of the content, from which a reader tells its format."""

    def __init__(
        self,
        file: io.BufferedReader,
        on_read: Callable[[int], object] = lambda count: None,
        *,
        largest_bytes: int | None = None,
    ) -> None:
        unpacked = _Unpacked(file, on_read, largest_bytes or LARGEST_FILE_BYTES)
        self._content = io.BufferedReader(unpacked, HEAD_BYTES)
        self.head = self._content.peek()

    @cached_property
    def _head_encoding(self) -> str:
        # An even length next to a line's end splits no character, in UTF-8 or UTF-16.
        end = (self.head.rfind(b"\n") + 1) // 2 * 2
        return _encoding(self.head[:end] if end and len(self.head) > 2**12 else self.head)

    @cached_property
    def head_text(self) -> str:
        text = self.head.decode(self._head_encoding, "replace")
        return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")

    def lines(self, encoding: str | None = None) -> Iterator[str]:
        """Bytes that do not decode are kept, escaped, so that only their own line is lost."""
        encoding = encoding or self._head_encoding
        text = io.TextIOWrapper(self._content, encoding, errors="surrogateescape")
        try:
            for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE), ""), 1):
                if len(line) == LONGEST_LINE and not line.endswith("\n"):
                    raise UnreadableFile(f"line {number} is over {LONGEST_LINE:,} characters long")
                yield line.lstrip("\ufeff")
        except UnicodeError as error:
            raise UnreadableFile(NOT_TEXT) from error

    def text(self) -> str:
        """All of the content, for a format that cannot be read a line at a time."""
        content = self._content.read(LARGEST_WHOLE_BYTES + 1)
        if len(content) > LARGEST_WHOLE_BYTES:
            limit = f"over {LARGEST_WHOLE_BYTES:,} bytes, the limit for its format"
            raise UnreadableFile(f"it holds {limit}; split it")
        try:
            return io.TextIOWrapper(io.BytesIO(content), _encoding(content)).read().lstrip("\ufeff")
        except UnicodeError as error:
            raise UnreadableFile(NOT_TEXT) from error


def _encoding(content: bytes) -> str:
    found = chardet.detect(content, include_encodings=ENCODINGS, max_bytes=LARGEST_WHOLE_BYTES)
    # What follows a head of plain ASCII is most likely UTF-8.
    return "utf-8" if found["encoding"] in (None, "ascii") else str(found["encoding"])


def is_text(line: str) -> bool:
    """Whether all of a line's bytes were decoded."""
    try:
        line.encode()
    except UnicodeError:
        return False
    return True
