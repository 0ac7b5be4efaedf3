import json
import stat
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.live import Site, fresh_database


def read_settings(site, *names):
    script = f"import json; print(json.dumps([getattr(settings, n) for n in {names}], default=str))"
    result = site.run("shell", "-v0", "-c", f"from django.conf import settings; {script}")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def test_help_lists_our_commands_first_and_touches_nothing(tmp_path):
    text = Site(tmp_path).run("--help").stdout
    assert text.index("import_papers") < text.index("Django")
    assert not (tmp_path / "data").exists()


def test_commands_started_together_migrate_an_empty_database_once(tmp_path):
    with fresh_database() as url, ThreadPoolExecutor() as pool:
        site = Site(tmp_path, DATABASE_URL=url)
        results = list(pool.map(lambda _: site.run("login_link", "nobody"), range(2)))
    messages = "".join(result.stderr for result in results)
    assert messages.count("Preparing the database") == 1
    assert messages.count("nobody") == 2
    assert [result.stdout for result in results] == ["", ""]


def test_an_older_database_is_not_upgraded_unasked(tmp_path):
    site = Site(tmp_path)
    site.run("migrate", "contenttypes")
    assert "Run `paperkin migrate`" in site.run("login_link", "reader").stderr


def test_the_secret_key_is_made_once_and_private(tmp_path):
    with ThreadPoolExecutor() as pool:
        keys = pool.map(lambda _: read_settings(Site(tmp_path), "SECRET_KEY")[0], range(2))
    file = tmp_path / "data" / "secret-key"
    assert set(keys) == {file.read_text()}
    assert sys.platform == "win32" or stat.S_IMODE(file.stat().st_mode) == 0o600


def test_a_public_address_sets_hosts_origins_and_cookies(tmp_path):
    site = Site(tmp_path, PAPERKIN_URL="HTTPS://Papers.example.org:443/")
    hosts, origins, secure, debug = read_settings(
        site, "ALLOWED_HOSTS", "CSRF_TRUSTED_ORIGINS", "SESSION_COOKIE_SECURE", "DEBUG"
    )
    assert "papers.example.org" in hosts
    assert (origins, secure, debug) == (["https://papers.example.org"], True, False)


def test_the_demo_keeps_apart_from_the_real_site(tmp_path):
    site = Site(tmp_path, PAPERKIN_DEMO="true", DATABASE_URL="postgres:///real")
    databases, cookie = read_settings(site, "DATABASES", "SESSION_COOKIE_NAME")
    assert databases["default"]["NAME"] == str(tmp_path / "data" / "demo" / "paperkin.sqlite3")
    assert cookie != "sessionid"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PAPERKIN_URL", "papers.example.org"),
        ("PAPERKIN_URL", "https://example.org/papers"),
        ("PAPERKIN_DEBUG", "perhaps"),
        ("PAPERKIN_TIME_ZONE", "Mars/Olympus"),
        ("PAPERKIN_MAIL_URL", "smtp://127.0.0.1:abc"),
        ("PAPERKIN_WEB_WORKERS", "0"),
        ("DATABASE_URL", "paperkin"),
    ],
)
def test_a_senseless_setting_is_named(tmp_path, name, value):
    result = Site(tmp_path, **{name: value}).run("check")
    assert result.returncode == 1
    assert result.stderr.startswith(f"{name} must be")
