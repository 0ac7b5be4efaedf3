import pytest
from hypothesis import settings

from portal.accounts.models import Reader

pytest_plugins = [
    "tests.parts.browser",
    "tests.parts.embedding_model",
    "tests.parts.mail_server",
    "tests.parts.web_service",
]

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--drills", action="store_true", help="also run tests/drills, which is slow")
    parser.addoption("--crowd-seconds", type=int, default=120, help="how long the crowd reads")


def pytest_ignore_collect(collection_path, config):
    return (collection_path.name == "drills" and not config.getoption("--drills")) or None


@pytest.fixture
def reader(db):
    return Reader.objects.create_user("reader")


@pytest.fixture
def other_reader(db):
    return Reader.objects.create_user("other")


@pytest.fixture
def reader_client(client, reader):
    client.force_login(reader)
    return client
