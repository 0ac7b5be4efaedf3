"""Helpers for tests of any part."""

import os
from pathlib import Path
from uuid import uuid4

import pytest
from django_q.models import OrmQ

from portal.categories.taxonomy import CategoryFinder
from portal.jobs.queueing import run_job
from portal.papers.models import Paper
from portal.papers.writing import save_papers

CHECKOUT = Path(__file__).resolve().parent.parent


def require(present, what):
    """Skip where something optional is missing, except in CI, which must have it."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def shared_file(name):
    path = CHECKOUT.parent / "shared" / name
    require(path.exists(), f"../shared/{name}")
    return path


def make_paper(title="A paper", categories=("cs.LG",), **fields):
    paper = Paper(title=title, **{"public_id": uuid4().hex, **fields})
    save_papers([(paper, CategoryFinder().find_all(categories))])
    return paper


def run_queued_jobs():
    """Do in this process what the worker would."""
    while queued := OrmQ.objects.order_by("pk").first():
        arguments = queued.args()
        queued.delete()
        run_job(*arguments)
