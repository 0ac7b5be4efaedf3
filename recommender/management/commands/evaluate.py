from typing import Any

from portal.management.base import SiteCommand
from recommender.evaluation.report import as_text
from recommender.evaluation.running import evaluate_site


class Command(SiteCommand):
    help = "Measure accuracy on the site's own history. It changes no recommendation."

    def handle(self, **options: Any) -> None:
        self.say("Replaying the site's history")
        self.stdout.write(as_text(**evaluate_site()))
