import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.support import run_queued_jobs


@pytest.fixture
def send(reader_client):
    """Post a file as the reader."""

    def post(content, url="/library/add/"):
        content = content.encode() if isinstance(content, str) else content
        return reader_client.post(url, {"file": SimpleUploadedFile("papers.txt", content)})

    return post


@pytest.fixture
def upload(send, reader_client):
    """Post a file, let the worker run, and return the result page."""

    def post_and_wait(content, **options):
        started = send(content, **options)
        run_queued_jobs()
        return reader_client.get(started.url)

    return post_and_wait
