from datetime import date

import pytest

from portal.harvesting.models import Source


@pytest.fixture
def followed(db):
    def follow(kind="arxiv", query="cs.LG", **fields):
        return Source.objects.create(kind=kind, query=query, first_day=date(2026, 3, 1), **fields)

    return follow
