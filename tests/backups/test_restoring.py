import json

import pytest
from django.contrib.auth.models import Permission
from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command
from django.db import connection

from portal.accounts.models import Reader
from portal.backups.archive import read_archive, write_archive
from portal.backups.schema import LEFT_OUT, TABLES_WITHOUT_MODELS
from portal.jobs.models import PendingJob
from portal.papers.models import Paper
from portal.papers.writing import PAPERS
from portal.revisions.models import Revision
from portal.search.fulltext import matching
from tests.backups.contents import every_table, fill_site
from tests.live import Site, fresh_database
from tests.support import CHECKOUT, make_paper

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def backup(tmp_path):
    fill_site()
    call_command("backup", tmp_path / "backup")
    return tmp_path / "backup"


def output_of(site, *command):
    finished = site.run(*command)
    assert finished.returncode == 0, finished.stderr
    return finished.stdout


def test_every_table_survives_a_trip_to_sqlite_and_back(backup, tmp_path):
    """From PostgreSQL, when the tests run on it."""
    before = every_table()
    other = Site(tmp_path, PYTHONPATH=str(CHECKOUT))
    output_of(other, "restore", backup)
    script = f"""
import json
from django.core.management import call_command
from tests.backups.contents import every_table
call_command("backup", {str(backup)!r})
print(json.dumps(every_table()))
"""
    assert json.loads(output_of(other, "shell", "-v0", "-c", script)) == before
    make_paper("Added since")
    call_command("restore", backup, overwrite=True)
    assert every_table() == before


def test_a_restored_site_needs_no_further_command(backup, client):
    client.force_login(Reader.objects.get())
    epoch = Revision.current(PAPERS).epoch
    PendingJob.objects.all().delete()
    call_command("restore", backup, overwrite=True)
    assert matching(Paper.objects.all(), "quasars").get().title == "Quasars"
    assert Revision.current(PAPERS).epoch != epoch
    assert PendingJob.objects.filter(key__endswith="refresh_everyone").exists()
    assert not Session.objects.exists()
    assert make_paper().pk == Paper.objects.get(title="Quasars").pk + 1


def test_data_is_not_overwritten_unasked(backup):
    make_paper("Added since")
    with pytest.raises(CommandError, match="--overwrite"):
        call_command("restore", backup)
    assert Paper.objects.count() == 3


def test_a_backup_from_a_newer_version_is_refused(backup):
    header, *rest = read_archive(backup)
    header["migrations"].append(["portal", "9999_future"])
    write_archive(backup, [header, *rest])
    with pytest.raises(CommandError, match="newer version"):
        call_command("restore", backup, overwrite=True)


def test_a_load_that_fails_at_its_end_changes_nothing(backup):
    entries = list(read_archive(backup))
    views = next(n for n, entry in enumerate(entries) if "tracking.view'" in str(entry))
    entries[views + 1][entries[views]["columns"].index("paper_id")] = 10**6
    write_archive(backup, entries)
    latest = make_paper("Added since")
    before = every_table()
    with pytest.raises(CommandError, match="cannot be loaded"):
        call_command("restore", backup, overwrite=True)
    assert every_table() == before
    assert make_paper().pk > latest.pk


def test_the_backup_before_migrating_restores_into_this_version(tmp_path):
    with fresh_database() as url:
        old = Site(tmp_path, DATABASE_URL=url)
        script = """
from django.core.management import call_command
from django.db.migrations.loader import MigrationLoader
call_command("migrate", "portal", "0001", verbosity=0)
state = MigrationLoader(None).project_state(("portal", "0001_initial"))
state.apps.get_model("portal.Reader").objects.create(username="veteran")
"""
        output_of(old, "shell", "-v0", "-c", script)
        output_of(old, "migrate")
    (backup,) = (tmp_path / "data" / "backups").iterdir()
    assert ["tracking", "0001_initial"] not in next(read_archive(backup))["migrations"]
    call_command("restore", backup)
    assert Reader.objects.get().username == "veteran"
    assert Permission.objects.filter(codename="view_credit").exists()


def test_no_table_is_forgotten(backup):
    tables = {entry.get("table") for entry in read_archive(backup) if isinstance(entry, dict)}
    names = set(connection.introspection.table_names()) - TABLES_WITHOUT_MODELS
    models = connection.introspection.installed_models(names)
    assert {model._meta.concrete_model._meta.label_lower for model in models} - tables == LEFT_OUT
    strays = names - set(connection.introspection.django_table_names())
    assert all(name.startswith("paper_search_") for name in strays)


def test_a_snapshot_neither_blocks_a_writer_nor_sees_it(tmp_path):
    script = """
from django.db import connection
from portal.backups.writing import snapshot
def count():
    with connection.cursor() as cursor:
        cursor.execute("SELECT count(*) FROM tally")
        return cursor.fetchone()[0]
writer = connection.copy().cursor()
writer.execute("CREATE TABLE tally (mark integer)")
with snapshot():
    before = count()
    writer.execute("INSERT INTO tally VALUES (1)")
    during = count()
print(before, during, count())
"""
    with fresh_database() as url:
        site = Site(tmp_path, DATABASE_URL=url)
        assert output_of(site, "shell", "-v0", "-c", script).split() == ["0", "0", "1"]
