from typing import Any

from django.core.management.base import BaseCommand

from portal.index.catalogue import current_catalogue
from recommender.community.roster import all_reader_ids
from recommender.evaluation.measuring import evaluate
from recommender.evaluation.report import TOO_LITTLE_HISTORY, report
from tracking.mining.models import MiningThresholds
from tracking.reading.activity import load_activity


class Command(BaseCommand):
    help = "Measure accuracy on the site's own history. It changes nothing."

    def handle(self, **options: Any) -> None:
        self.stderr.write("Replaying the site's history", style_func=str)
        # Not `current()`, which would store the defaults.
        thresholds = (MiningThresholds.objects.first() or MiningThresholds()).values()
        evaluation = evaluate(current_catalogue(), load_activity(all_reader_ids()), thresholds)
        self.stdout.write("\n".join(report(evaluation)) if evaluation else TOO_LITTLE_HISTORY)
