"""A file of named arrays, checked before it is mapped: SciPy trusts whatever indices it is given.

The file holds the arrays, a JSON table of where they lie, the table's offset, and a checksum.
"""

import json
import mmap
import os
import weakref
from pathlib import Path
from typing import BinaryIO

import numpy as np

from portal.maths.arrays import Arrays

ALIGNMENT = 64
WORD = np.dtype("<u8")


class MappedFile(mmap.mmap):
    """Mapped for as long as one of its arrays is in use."""

    _file: BinaryIO
    _checked_stamp: tuple[int, int]

    @classmethod
    def checked(cls, path: Path) -> "MappedFile":
        """Raises OSError or ValueError if the file is missing or damaged."""
        with path.open("rb") as file:
            stamp = _stamp(file)
            if _checksum(file) != np.memmap(file, WORD, "r")[-1]:
                raise ValueError(f"{path} is damaged")
            mapped = cls(file.fileno(), 0, access=mmap.ACCESS_READ)
            # A descriptor follows the file that is mapped, even once another has its name.
            mapped._file = os.fdopen(os.dup(file.fileno()), "rb")
        mapped._checked_stamp = stamp
        weakref.finalize(mapped, mapped._file.close)
        return mapped

    def is_intact(self) -> bool:
        return _stamp(self._file) == self._checked_stamp

    def arrays(self) -> Arrays:
        end = len(self) - 2 * WORD.itemsize
        table = json.loads(self[int(np.frombuffer(self, WORD)[-2]) : end])
        return {key: np.ndarray(buffer=self, **place) for key, place in table.items()}


def write_arrays(path: Path, arrays: Arrays) -> None:
    table = {}
    # Whoever maps an older file of this name keeps it unchanged.
    path.unlink(missing_ok=True)
    with path.open("x+b") as file:
        for key, array in arrays.items():
            order = "F" if np.isfortran(array) else "C"
            place = {"shape": array.shape, "dtype": array.dtype.str, "offset": file.tell()}
            table[key] = place | {"order": order}
            _write_aligned(file, array.tobytes("A"))
        table_offset = file.tell()
        _write_aligned(file, json.dumps(table).encode())
        file.write(np.array([table_offset, 0], WORD).tobytes())
        file.flush()
        checksum = _checksum(file)
        file.seek(-WORD.itemsize, os.SEEK_END)
        file.write(np.array(checksum, WORD).tobytes())


def _write_aligned(file: BinaryIO, data: bytes) -> None:
    file.write(data)
    file.write(b" " * (-len(data) % ALIGNMENT))


def _checksum(file: BinaryIO) -> int:
    """A sum runs at the speed of memory, unlike a CRC. From 1, so that a file of zeros fails."""
    return int(np.memmap(file, WORD, "r")[:-1].sum(initial=1))


def _stamp(file: BinaryIO) -> tuple[int, int]:
    status = os.fstat(file.fileno())
    return status.st_size, status.st_mtime_ns
