from datetime import UTC, datetime, timedelta
from io import StringIO

from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from portal.index.catalogue import current_catalogue
from recommender.evaluation import measuring
from tests.lab import add_papers, ids, read


def evaluate():
    output = StringIO()
    call_command("evaluate", stdout=output, stderr=StringIO())
    return output.getvalue()


def test_prints_the_wishlist_each_expert_and_the_baseline(lab):
    notes, table = evaluate().split("\n\n")
    recalls = {
        name: None if recall == "-" else float(recall)
        for name, recall, _ in map(str.split, table.splitlines()[1:])
    }
    assert "Split by sample" in notes
    assert "Readers: 12. Hidden papers: 84." in notes
    assert recalls.keys() >= {"wish-list", "nearest-neighbour", "kindred", "content", "navigation"}
    assert min(recalls["wish-list"], recalls["nearest-neighbour"]) > 0.5


def test_splits_by_time_where_there_are_times(reader):
    add_papers()
    for day in range(10):
        read(reader, ids("stars", day), datetime(2026, 3, 1, tzinfo=UTC) + timedelta(days=day))
    assert "Split by time: reading after 2026-03-08" in evaluate()


def test_changes_nothing_but_its_own_report(lab):
    current_catalogue()
    with CaptureQueriesContext(connection) as queries:
        evaluate()
    writes = [q["sql"] for q in queries if q["sql"].startswith(("INSERT", "UPDATE", "DELETE"))]
    assert all("lastevaluation" in sql for sql in writes)


def test_samples_the_readers_of_a_big_site(lab, monkeypatch):
    monkeypatch.setattr(measuring, "MOST_READERS", 5)
    assert "Readers: 5 (a sample of 12)" in evaluate()


def test_explains_too_little_history(reader):
    assert "too little history" in evaluate()
