from typing import Any

from django.conf import settings
from django.core.management.base import CommandError
from django.db import transaction

from portal.accounts.models import Reader
from portal.demo import DEMO_READER
from portal.demo.catalogue import load_starter_catalogue
from portal.lists.picking import add_picks
from portal.management.base import SiteCommand
from portal.papers.models import Paper
from recommender.lessons.learning import learn
from recommender.lists.refreshing import rebuild_readers, refresh_reader
from tracking.reading.simulation import simulate_visits

# Tastes overlap in fours or more, as a collaborative panel needs three other readers.
SIMULATED_TASTES = (
    ("cs.LG", "cs.CL", "cs.IR"),
    ("cs.LG", "cs.CL", "cs.CV", "cs.RO"),
    ("cs.LG", "cs.CL", "stat.ML", "stat.ME"),
    ("cs.LG", "cs.CL", "cs.AI", "q-bio.NC"),
    ("cs.LG", "cs.CL", "cs.DB", "cs.DC", "cs.DS"),
    ("gr-qc", "hep-th", "astro-ph.CO", "quant-ph"),
    ("gr-qc", "hep-th", "astro-ph.HE", "math.DG"),
    ("gr-qc", "hep-th", "quant-ph", "cond-mat.mes-hall"),
    ("gr-qc", "hep-th", "quant-ph", "cond-mat.stat-mech", "nlin.CD"),
    ("stat.ME", "econ.EM", "q-fin.ST", "cs.DS"),
    ("stat.ME", "econ.EM", "econ.TH", "math.OC"),
    ("stat.ME", "econ.EM", "q-bio.PE", "physics.soc-ph", "cs.DS"),
    ("stat.ME", "econ.EM", "eess.SP", "stat.CO", "quant-ph"),
)
GUEST_TASTE = ("cs.LG", "cs.CL")


class Command(SiteCommand):
    help = "Fill the demo site. `serve --demo` runs this."

    def handle(self, **options: Any) -> None:
        if not settings.DEMO:
            raise CommandError("Simulated readers do not belong on a real site. Use serve --demo.")
        if Reader.objects.filter(username=DEMO_READER).exists():
            return
        load_starter_catalogue()
        with transaction.atomic():
            for number, taste in enumerate(SIMULATED_TASTES, start=1):
                reader = Reader.objects.create_user(f"simulated-reader-{number:02}")
                simulate_visits(reader, taste, visits=8)
            guest = Reader.objects.create_superuser(DEMO_READER)
            simulate_visits(guest, GUEST_TASTE, visits=4)
            _publish_list(curator=reader)
        rebuild_readers()
        learn()
        refresh_reader(guest.pk)


def _publish_list(curator: Reader) -> None:
    club = curator.curated_lists.create(
        name="Journal club: black holes",
        description="Oldest first. Follow it, and its papers join your wish-list.",
        is_for_everyone=False,
    )
    papers = Paper.objects.filter(title__icontains="black hole").order_by("published_on")
    add_picks(curator, club, papers)
