from io import StringIO

import pytest
from django.core.management import call_command

from recommender.confidences.models import SiteConfidences
from recommender.confidences.pinning import pin_confidence
from recommender.confidences.reading import confidences_of
from recommender.profile.wording import EXPERTS
from recommender.tuning.models import Change
from tests.lab import recommend
from tests.support import run_queued_jobs
from tests.tuning.pages import CHANGES, set_experts


def confidence(reader, family):
    return confidences_of([reader.pk])[reader.pk][family]


def test_off_beats_a_pin_and_takes_the_panel_at_once(lab, client, admin_client):
    client.force_login(lab[0])
    pin_confidence(lab[0], "interesting", 7)
    run_queued_jobs()

    def experts_shown():
        sections = client.get("/").context["sections"]
        return {s.slug for s in sections} | {card.expert for s in sections for card in s.cards}

    assert "interesting" in experts_shown()
    set_experts(admin_client, off=["interesting"])
    assert "interesting" not in experts_shown()
    assert confidence(lab[0], "interesting") == 0


def test_a_cutoff_shortens_the_list_until_reverted(lab, admin_client):
    set_experts(admin_client, {"interesting-cutoff": 3})
    assert len(recommend(lab[0], "--list", "interesting")) == 3
    admin_client.post(CHANGES, {"revert": Change.objects.get().pk})
    assert len(recommend(lab[0], "--list", "interesting")) == 20


def test_a_set_confidence_survives_learning_and_yields_to_a_pin(lab, admin_client):
    set_experts(admin_client, {"kindred-confidence": 0})
    pin_confidence(lab[1], "kindred", 5)
    call_command("rebuild", stderr=StringIO())
    assert [confidence(reader, "kindred") for reader in lab[:2]] == [0, 5]
    assert "kindred" not in SiteConfidences.current().terms


@pytest.mark.parametrize("form", [{"off": EXPERTS}, {"fields": {"content-cutoff": 0}}])
def test_nonsense_saves_nothing(admin_client, form):
    assert "Nothing was saved" in set_experts(admin_client, **form).text
    assert not Change.objects.exists()
