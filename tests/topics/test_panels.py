from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from portal.accounts.models import Reader
from portal.topics.inferring import infer_all
from tests import lab
from tests.topics.subjects import add_subjects

PANELS = ["interesting", "similar-interests", "similar-behaviors", "potential"]


@pytest.mark.parametrize("categories", [["q-bio.OT"], []], ids=["one category", "none"])
def test_eight_readers_get_all_four_panels(db, categories):
    add_subjects(categories)
    readers = [Reader.objects.create_user(f"reader{n}") for n in range(8)]
    for n, reader in enumerate(readers):
        for day in range(3):
            visit = lab.ids("sleep", n + day) + lab.ids(["flu", "reefs"][n // 4], n + day)
            lab.read(reader, visit, timezone.now() - timedelta(days=3 - day))
    infer_all()
    call_command("rebuild")
    empty = [(r.username, p) for r in readers for p in PANELS if not lab.recommend(r, "--list", p)]
    assert not empty
