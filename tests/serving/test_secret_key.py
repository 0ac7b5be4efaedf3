import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from portal.serving.secret_key import agree_on_secret_key


@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has one host")
def test_a_later_start_sends_no_key_that_the_database_could_log(db):
    with CaptureQueriesContext(connection) as first:
        agree_on_secret_key()
    with CaptureQueriesContext(connection) as later:
        agree_on_secret_key()
    assert any(query["sql"].startswith("INSERT") for query in first)
    assert all(query["sql"].startswith("SELECT") for query in later)
