import pytest
from django.core.management import call_command

from portal.topics.inferring import infer_all
from tests.recommender import lab
from tests.topics.subjects import SUBJECTS, add_subjects

PANELS = ["interesting", "similar-interests", "similar-behaviors", "potential"]


@pytest.mark.parametrize("categories", [["q-bio.OT"], []], ids=["one category", "none"])
def test_eight_readers_get_all_four_panels(db, categories):
    add_subjects(categories)
    subjects = list(SUBJECTS)
    readers = [
        lab.colleague(
            f"reader{n}",
            lab.ids(subjects[n % 4], n, n + 1, n + 2) + lab.ids(subjects[(n + 1) % 4], n, 9 - n),
        )
        for n in range(8)
    ]
    infer_all()
    call_command("rebuild")
    empty = [(r.username, p) for r in readers for p in PANELS if not lab.recommend(r, "--list", p)]
    assert not empty
