"""Evaluating this site, for the command and for the worker."""

from typing import Any

from portal.index.catalogue import current_catalogue
from recommender.community.roster import all_reader_ids
from recommender.confidences.reading import current_overrides
from recommender.evaluation.measuring import evaluate
from recommender.evaluation.report import summarise
from recommender.tuning.models import LastEvaluation
from tracking.mining.models import MiningThresholds
from tracking.reading.activity import load_activity


def evaluate_site() -> dict[str, Any]:
    """Stores its summary for admin, and nothing else."""
    with LastEvaluation.working() as last:
        # Not `current()`, which would store the defaults.
        thresholds = (MiningThresholds.objects.first() or MiningThresholds()).values()
        activities = load_activity(all_reader_ids())
        evaluation = evaluate(current_catalogue(), activities, thresholds, current_overrides())
        last.answer = summary = summarise(evaluation)
    return summary
