"""No address, read or write, makes a query for each row that it shows or changes."""

from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from benchmarks.speed.addresses import requests_of
from benchmarks.speed.heavy_reader import make_heavy_reader
from benchmarks.speed.staging import signed_in
from portal.accounts.models import Invitation
from portal.harvesting.models import Source
from recommender.tuning.changing import change_expert
from tests.lab import colleague
from tests.support import make_paper, run_queued_jobs


def add_reader_with(count):
    """Every list on the site, theirs or everyone's, gets `count` more rows."""
    names = [f"{count}-{number}" for number in range(count)]
    papers = [
        make_paper(f"Model {name} of graph neural learning", ["cs.LG", "math.AG", name], **details)
        for name in [*names, *(f"unread-{name}" for name in names)]
        for details in [{"authors": ["Wei Li", "A. Author"], "url": "https://example.org/"}]
    ]
    reader = make_heavy_reader(f"heavy-{count}", papers[:count])
    reader.mutes.filter(kind="author").update(value="B. Author")
    for cutoff, name in enumerate(names, start=1):
        Invitation(reader=colleague(name, [paper.public_id for paper in papers])).issue()
        Source.objects.create(kind="words", query=name)
        change_expert("trending", {"cutoff": cutoff}, reader)
    return reader


def query_counts(reader):
    client, counts = signed_in(reader), {}
    Source.objects.update(is_paused=True)
    run_queued_jobs()
    for request in requests_of(reader):
        for _ in ("warming", "counting"):
            with transaction.atomic():
                with CaptureQueriesContext(connection) as queries:
                    response = request.send(client)
                    response.getvalue()
                transaction.set_rollback(True)
        assert response.status_code < 400 or request.method == "GET", request.label
        if response.status_code < 400:
            counts[request.label] = len(queries)
    return counts


def test_queries_do_not_grow_with_the_rows(db):
    few, many = 3, 12
    before, after = query_counts(add_reader_with(few)), query_counts(add_reader_with(many))
    assert len(before) > 150
    growth = {label: after[label] - before[label] for label in before}
    # A longer list may take another branch, such as looking up its curators, but no loop.
    assert {label: more for label, more in growth.items() if more > 2} == {}
