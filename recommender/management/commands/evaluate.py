from typing import Any

from django.core.management.base import BaseCommand

from recommender.evaluation.report import as_text
from recommender.evaluation.running import evaluate_site


class Command(BaseCommand):
    help = "Measure accuracy on the site's own history. It changes no recommendation."

    def handle(self, **options: Any) -> None:
        self.stderr.write("Replaying the site's history", style_func=str)
        self.stdout.write(as_text(**evaluate_site()))
