"""An evaluation in words and a table."""

from collections.abc import Iterator
from datetime import UTC, datetime

from recommender.evaluation.measuring import Evaluation
from recommender.maths.metrics import DEPTH

TOO_LITTLE_HISTORY = (
    "There is too little history to evaluate. It takes readers who have read several papers "
    "each, some of them lately: their latest reading is hidden and predicted from the rest. "
    "Try again after some use, or load past reading with `paperkin import_activity`."
)
AMPLE_HIDDEN_PAPERS = 200


def report(evaluation: Evaluation) -> Iterator[str]:
    if evaluation.cut is None:
        yield "Split by sample: few readings have times, so a fifth of each reader's is hidden."
        yield "A sample cannot judge papers that are too new to have readers; they are left out."
    else:
        cut = datetime.fromtimestamp(evaluation.cut, UTC)
        yield f"Split by time: reading after {cut:%Y-%m-%d %H:%M} UTC is hidden."
    is_sample = evaluation.readers < evaluation.eligible
    sampled = f" (a sample of {evaluation.eligible:,})" if is_sample else ""
    yield f"Readers: {evaluation.readers:,}{sampled}. Hidden papers: {evaluation.hidden_papers:,}."
    if evaluation.hidden_papers < AMPLE_HIDDEN_PAPERS:
        yield "That is little history, so these figures are rough."
    yield ""
    yield f"{'':<20}{f'Recall@{DEPTH}':>10}{f'NDCG@{DEPTH}':>10}"
    for source, accuracy in evaluation.accuracies.items():
        figures = f"{accuracy.recall:>10.3f}{accuracy.ndcg:>10.3f}"
        is_judged = evaluation.cut is not None or source != "new-for-you"
        yield f"{source:<20}{figures if is_judged else '-'.rjust(10) * 2}"
