import gzip
import os

import pytest
from django.core.management import CommandError, call_command

from portal.backups.archive import BackupError, read_archive, write_archive

ENTRIES = [{"table": "notes"}, [1, "first"], [2, "second"]]


@pytest.fixture
def file(tmp_path):
    write_archive(tmp_path / "backup", ENTRIES)
    return tmp_path / "backup"


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX permissions")
def test_only_the_owner_may_read_it(file):
    assert file.stat().st_mode & 0o077 == 0


def test_a_file_cut_anywhere_is_refused(file):
    whole = file.read_bytes()
    for length in range(len(whole)):
        file.write_bytes(whole[:length])
        with pytest.raises(BackupError):
            list(read_archive(file))


def test_an_edit_is_noticed_though_the_gzip_is_sound(file):
    file.write_bytes(gzip.compress(gzip.decompress(file.read_bytes()).replace(b"first", b"worst")))
    with pytest.raises(BackupError, match="checksum"):
        list(read_archive(file))


def test_a_failed_write_leaves_the_earlier_file_and_no_other(file):
    def failing():
        yield [1]
        raise OSError

    with pytest.raises(OSError):
        write_archive(file, failing())
    assert list(read_archive(file)) == ENTRIES
    assert list(file.parent.iterdir()) == [file]


def test_a_file_of_another_kind_is_never_replaced(tmp_path):
    (thesis := tmp_path / "thesis.tex").write_text("Chapter 1")
    with pytest.raises(CommandError, match="not a backup"):
        call_command("backup", thesis)
    assert thesis.read_text() == "Chapter 1"
