"""Keeping what is drawn from several readers from being one colleague's history."""

from collections.abc import Sequence

import numpy as np

from portal.maths.arrays import Floats, Ints

FEWEST_CONTRIBUTORS = 3


def fair_share(offers: Sequence[int] | Ints) -> int:
    """The most papers that one reader may supply: as many as the third most generous can."""
    if len(offers) < FEWEST_CONTRIBUTORS:
        return 0
    return int(np.sort(offers)[-FEWEST_CONTRIBUTORS])


def by_fit(papers: Ints, fit: Floats) -> Ints:
    return papers[np.argsort(-fit[papers], kind="stable")]
