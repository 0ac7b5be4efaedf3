"""The tuning pages, and their forms as a browser would send them."""

from recommender.profile.wording import EXPERTS
from tests.support import run_queued_jobs

DASHBOARD = "/admin/recommender/census/"
THRESHOLDS = "/admin/recommender/preview/"
EXPERT_PAGE = "/admin/recommender/expertsetting/"
ACCURACY = "/admin/recommender/lastevaluation/"
CHANGES = "/admin/recommender/change/"
PAGES = [DASHBOARD, THRESHOLDS, EXPERT_PAGE, ACCURACY, CHANGES]


def thresholds(**changes):
    supports = {"interest_support": 40, "behavior_support": 25}
    return supports | {"minimum_count": 2, "expiry": 10, "cluster_distance": 1.6} | changes


def set_experts(client, fields=None, off=()):
    switches = {f"{family}-is_on": "on" for family in EXPERTS if family not in off}
    cutoffs = {f"{family}-cutoff": "" for family in EXPERTS}
    return client.post(EXPERT_PAGE, switches | cutoffs | (fields or {}))


def after_worker(client, address):
    client.get(address)
    run_queued_jobs()
    return client.get(address)
