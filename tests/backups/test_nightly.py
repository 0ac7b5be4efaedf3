from datetime import timedelta

import pytest
from django.utils import timezone

from portal.backups.archive import is_archive
from portal.backups.models import BackupState
from portal.backups.nightly import back_up_if_due
from portal.backups.status import backup_status

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    settings.BACKUP_DIR = tmp_path / "disk"
    settings.BACKUP_DIR.mkdir()
    return settings.BACKUP_DIR


def test_a_week_asleep_is_made_up_for_once(reader, folder):
    long_ago = timezone.now() - timedelta(days=7)
    BackupState.objects.create(pk=1, last_attempt=long_ago, last_success=long_ago)
    back_up_if_due()
    first = backup_status()
    back_up_if_due()
    assert backup_status() == first
    assert first.last_success > long_ago
    assert [is_archive(file) for file in folder.iterdir()] == [True]


def test_a_backup_under_way_on_another_host_is_not_repeated(reader, folder):
    BackupState.objects.create(pk=1, last_attempt=timezone.now())
    back_up_if_due()
    assert not list(folder.iterdir())


def test_only_the_oldest_nightly_backups_are_pruned(reader, folder, settings):
    settings.BACKUPS_KEPT = 2
    old = [folder / f"nightly-2020-01-0{day}-030000.paperkin" for day in (1, 2)]
    for file in [*old, own := folder / "nightly-keep.paperkin"]:
        file.touch()
    back_up_if_due()
    assert [file.exists() for file in [*old, own]] == [False, True, True]


def test_an_empty_site_pushes_out_no_backup(folder):
    back_up_if_due()
    assert not list(folder.iterdir())


def test_a_missing_folder_is_a_failure(reader, folder):
    folder.rmdir()
    back_up_if_due()
    assert "Mount its disk" in backup_status().last_error
    assert not folder.exists()


def test_a_bare_mount_point_is_a_failure(reader, folder, settings):
    (settings.DATA_DIR / "backup-disk").write_text(str(folder), encoding="utf-8")
    back_up_if_due()
    assert "No disk is mounted" in backup_status().last_error
    assert not list(folder.iterdir())
