import pytest
from hypothesis import settings

from portal.accounts.models import Reader
from tests.live import browser  # noqa: F401

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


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
