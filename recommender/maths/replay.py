"""The site as it would have been without its hidden reading, and what that teaches."""

from collections.abc import Collection, Mapping

import numpy as np

from portal.maths.arrays import Floats
from portal.maths.catalogue import Catalogue
from recommender.maths.aggregation import Ranking
from recommender.maths.experts import DEFAULT_CONFIDENCES, family_of
from recommender.maths.fitness import Case
from recommender.maths.genetic import Learnt, fit_confidences
from recommender.maths.metrics import DEPTH
from recommender.maths.ranking import rank
from recommender.maths.site import build_site
from recommender.maths.splitting import Split
from tracking.maths.tables import Thresholds

MOST_SITE_READERS = 800
FEWEST_HIDDEN = 8


class Replay:
    """Curated lists are left out: their picks may have been made after the hidden reading."""

    def __init__(
        self, catalogue: Catalogue, split: Split, thresholds: Thresholds, blend: Floats | None
    ) -> None:
        self._split = split
        self._site = build_site(catalogue, split.visible, thresholds, blend)
        self._cases: dict[int, Case] = {}
        # A sample holds only papers that somebody did discover, so it undervalues the rest.
        self._unjudged = {"undiscovered"} if split.cut is None else set()

    def rankings(self, reader: int) -> dict[str, Ranking]:
        taste = self._site.taste(reader, self._split.visible[reader])
        # A sample cannot hide papers that are too new to have readers, so would see only their
        # cost. Without them "new for you" lists nothing, and its gene keeps its prior.
        candidates = taste.unread & ~taste.too_new if self._split.cut is None else taste.unread
        return rank(taste, candidates, DEPTH)

    def fit_site(self, pins: Mapping[str, int] | None = None) -> Learnt:
        readers = sample(
            [r for r in self._split.hidden if self._split.visible[r].contributes], MOST_SITE_READERS
        )
        self._cases = {reader: self._case(reader) for reader in readers}
        cases = list(self._cases.values())
        prior, fixed = {**DEFAULT_CONFIDENCES, **(pins or {})}, self._unjudged.union(pins or ())
        return fit_confidences(cases, prior, family_of, fixed=fixed)

    def fit_reader(
        self, reader: int, site: Mapping[str, int], pins: Mapping[str, int]
    ) -> dict[str, int]:
        """The confidences in which the reader clearly differs from the site."""
        if len(self._split.hidden.get(reader, ())) < FEWEST_HIDDEN:
            return {}
        case = self._cases.get(reader) or self._case(reader)
        prior = {**site, **pins}
        fixed = self._unjudged | pins.keys()
        learnt = fit_confidences([case], prior, family_of, fixed=fixed, seed=reader).confidences
        return {family: term for family, term in learnt.items() if term != prior[family]}

    def _case(self, reader: int) -> Case:
        return Case(self.rankings(reader), self._split.hidden[reader])


def sample(readers: Collection[int], most: int) -> list[int]:
    chosen: list[int] = np.random.default_rng(0).permutation(sorted(readers))[:most].tolist()
    return sorted(chosen)
