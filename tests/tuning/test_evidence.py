from datetime import timedelta
from io import StringIO

from django.core.management import call_command
from django.utils import timezone

from portal.ratings.models import Rating
from recommender.confidences.models import SiteConfidences
from tests.lab import paper
from tests.tuning.pages import ACCURACY, DASHBOARD, after_worker
from tracking.impressions.recording import record_impression


def rate(reader, public_id, value, expert="kindred", days_ago=0):
    rated = paper(public_id)
    record_impression(reader.pk, {rated.pk: ("wishlist", expert)})
    when = timezone.now() - timedelta(days=days_ago)
    Rating.objects.create(reader=reader, paper=rated, value=value, rated_at=when)


def charts(client):
    context = after_worker(client, DASHBOARD).context
    return {chart.title: chart for chart in context["places"] + context["experts"]}


def test_ratios_by_place_family_and_month(lab, admin_client):
    for n, value in enumerate(["good", "good", "moderate", "bad"]):
        rate(lab[n], "stars-29", value, expert=f"list:{n}")
        rate(lab[n], "stars-28", "bad", days_ago=70)
    found = charts(admin_client)
    assert found["Curated lists"].overall == (4, 50, 25, 25, 75)
    months = [ratios for _, ratios in found["Your wish-list"].months if ratios]
    assert months == [(4, 0, 0, 100, 0), (4, 50, 25, 25, 75)]


def test_ratings_of_fewer_than_three_contributors_are_withheld(lab, admin_client):
    lab[2].contributes = False
    lab[2].save()
    for reader in lab[:3]:
        for n in range(25, 30):
            rate(reader, f"stars-{n}", "good")
    assert not any(chart.overall for chart in charts(admin_client).values())


def test_the_dashboard_says_when_ratios_will_appear(lab, admin_client):
    assert "No ratios yet" in after_worker(admin_client, DASHBOARD).text
    for reader in lab[:3]:
        rate(reader, "stars-29", "good")
    admin_client.post(DASHBOARD)
    assert "Ratings by panel" in after_worker(admin_client, DASHBOARD).text


def test_the_dashboard_counts_filled_panels(lab, admin_client):
    page = after_worker(admin_client, DASHBOARD)
    assert page.context["bars"]["panels"]["Interesting papers"] == [(12, 100)]
    assert page.context["bars"]["panels"]["From readers with similar behaviors"] == [(0, 0)]
    assert "Refresh" not in page.headers


def test_the_button_evaluates_in_the_worker(admin_client):
    assert "Waiting for the worker" in admin_client.post(ACCURACY, follow=True).text
    assert "too little history to evaluate" in after_worker(admin_client, ACCURACY).text


def test_the_command_shows_up_in_admin(lab, admin_client):
    call_command("evaluate", stdout=StringIO(), stderr=StringIO())
    assert "nearest-neighbour" in admin_client.get(ACCURACY).text


def test_the_algorithms_progress_is_drawn(admin_client):
    SiteConfidences.objects.create(pk=1, progress=[0.1, 0.2, 0.3], learnt_at=timezone.now())
    assert 'points="0.0,100.0 50.0,50.0 100.0,0.0"' in admin_client.get(ACCURACY).text
