import pytest
from django.contrib.auth.models import Permission

from recommender.community.models import Membership
from recommender.tuning.models import Change
from tests.support import run_queued_jobs
from tests.tuning.pages import CHANGES, PAGES, THRESHOLDS, after_worker, thresholds
from tracking.mining.models import MiningThresholds


def clusters():
    return Membership.objects.filter(profile_type=6).values("cluster").distinct().count()


def preview(client, **changes):
    return after_worker(client, client.post(THRESHOLDS, thresholds(**changes)).url)


def test_a_preview_compares_types_and_changes_nothing(lab, admin_client):
    page = preview(admin_client, minimum_count=9)
    assert [bar.amount for bar in page.context["bars"]["types"]["6. Focused"]] == [12, 0]
    assert MiningThresholds.current().minimum_count == 2
    assert Membership.objects.filter(profile_type=6).count() == 12
    assert not Change.objects.exists()
    assert "-reader-" not in page.text


def test_the_sweep_foretells_what_saving_does(lab, admin_client):
    sweep = preview(admin_client, cluster_distance=1.2).context["sweep"]
    sizes = {row["delta"]: row["sizes"] for row in sweep}
    assert (sizes[1.2], sizes[1.6], clusters()) == ([4, 4, 4, 1], [12, 1], 1)
    admin_client.post(THRESHOLDS, thresholds(cluster_distance=1.2, save="Save"))
    run_queued_jobs()
    assert clusters() == 3


def test_a_waiting_preview_says_so_and_reloads(admin_client):
    page = admin_client.post(THRESHOLDS, thresholds(), follow=True)
    assert "Waiting for the worker" in page.text
    assert "Refresh" in page.headers


def test_a_failed_preview_says_so(admin_client, monkeypatch):
    monkeypatch.setattr("recommender.tuning.jobs.load_activity", None)
    with pytest.raises(TypeError):
        preview(admin_client)
    assert "attempt failed" in admin_client.get(f"{THRESHOLDS}?preview").text


@pytest.mark.parametrize("delta", ["nan", "-1", ""])
def test_bad_values_are_refused(admin_client, delta):
    page = admin_client.post(THRESHOLDS, thresholds(cluster_distance=delta, save="Save"))
    assert "cluster_distance" in page.context["form"].errors
    assert not Change.objects.exists()


def test_reverting_undoes_just_that_change_and_is_logged(admin_client):
    admin_client.post(THRESHOLDS, thresholds(expiry=5, save="Save"))
    admin_client.post(THRESHOLDS, thresholds(expiry=5, minimum_count=3, save="Save"))
    page = admin_client.post(CHANGES, {"revert": Change.objects.earliest("pk").pk}, follow=True)
    now = MiningThresholds.current()
    assert (now.expiry, now.minimum_count) == (10, 3)
    assert "expiry λ: 10 → 5" in page.text
    assert "expiry λ: 5 → 10" in page.text


def test_looking_and_changing_each_need_their_permission(reader, reader_client):
    reader.is_staff = True
    reader.save()
    assert {reader_client.get(page).status_code for page in PAGES} == {403}
    reader.user_permissions.set(Permission.objects.filter(codename__startswith="view_"))
    assert {reader_client.get(page).status_code for page in PAGES} == {200}
    assert {reader_client.post(page).status_code for page in PAGES} == {403}
