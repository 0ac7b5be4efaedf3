"""An evaluation in words and a table."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from recommender.evaluation.measuring import Evaluation
from recommender.maths.metrics import DEPTH

TOO_LITTLE_HISTORY = (
    "There is too little history to evaluate. It takes readers who have read several papers "
    "each, some of them lately: their latest reading is hidden and predicted from the rest. "
    "Try again after some use, or load past reading with `paperkin import_activity`."
)
AMPLE_HIDDEN_PAPERS = 200


def summarise(evaluation: Evaluation | None) -> dict[str, Any]:
    """Notes, and a table whose first row is its heading."""
    if evaluation is None:
        return {"notes": [TOO_LITTLE_HISTORY], "table": []}
    return {"notes": list(_notes(evaluation)), "table": list(_table(evaluation))}


def as_text(notes: list[str], table: list[list[str]]) -> str:
    rows = [f"{source:<20}{recall:>10}{ndcg:>10}" for source, recall, ndcg in table]
    return "\n".join([*notes, "", *rows]).rstrip()


def _notes(evaluation: Evaluation) -> Iterator[str]:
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


def _table(evaluation: Evaluation) -> Iterator[list[str]]:
    yield ["", f"Recall@{DEPTH}", f"NDCG@{DEPTH}"]
    for source, accuracy in evaluation.accuracies.items():
        is_judged = evaluation.cut is not None or source != "new-for-you"
        yield [source, *(f"{figure:.3f}" if is_judged else "-" for figure in accuracy)]
