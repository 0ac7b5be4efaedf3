"""Learning a site's blend, by hiding some of its history and trying to find it again."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice

import numpy as np

from portal.maths.arrays import Floats
from portal.maths.catalogue import Catalogue
from recommender.maths.blend import Example, train
from recommender.maths.signals import Signals, choose_pool, measure
from recommender.maths.site import build_site
from tracking.maths.activity import Activity
from tracking.maths.tables import Thresholds

FEWEST_READERS = 30
WANTED_EXAMPLES = 1200
MOST_ROUNDS = 4
HIDDEN_SHARE = 0.12
# A replay cannot say how much of their reading people will give to papers that nobody here has
# read, so these shift the log-odds that it finds. It hides all of a new paper's readers at once,
# though they would come over months; and it knows only of papers that somebody did discover.
CORRECTIONS = {"new": -0.5, "undiscovered": 1.0}


def learn_blend(
    catalogue: Catalogue, activities: Mapping[int, Activity], thresholds: Thresholds
) -> Floats | None:
    """None where there is too little history to learn from."""
    activities = {reader: done for reader, done in activities.items() if done.contributes}
    if sum(len(activity.papers) > 1 for activity in activities.values()) < FEWEST_READERS:
        return None
    rounds = (_replay(catalogue, activities, thresholds, seed) for seed in range(MOST_ROUNDS))
    examples = list(islice(chain.from_iterable(rounds), WANTED_EXAMPLES))
    readers = len({reader for reader, _ in examples})
    if readers < FEWEST_READERS:
        return None
    blend = train([example for _, example in examples], readers)
    for signal, shift in CORRECTIONS.items():
        blend[Signals._fields.index(signal), 0] += shift
    return blend


def _replay(
    catalogue: Catalogue, activities: Mapping[int, Activity], thresholds: Thresholds, seed: int
) -> Iterator[tuple[int, Example]]:
    """Some papers are hidden from everyone, to play new ones, and some from single readers."""
    chance = np.random.default_rng(seed)
    plays_new = chance.random(len(catalogue)) < HIDDEN_SHARE
    visible, wanted = {}, {}
    for reader, activity in sorted(activities.items()):
        papers = np.array(sorted(activity.papers), int)
        papers = papers[catalogue.knows(papers)]
        hidden = set(
            papers[plays_new[papers] | (chance.random(len(papers)) < HIDDEN_SHARE)].tolist()
        )
        visible[reader] = activity.part(activity.papers - hidden)
        wanted[reader] = list(hidden - activity.rated_bad)
    site = build_site(catalogue, visible, thresholds)
    for reader in chance.permutation(sorted(activities)).tolist():
        taste = site.taste(reader, visible[reader])
        if wanted[reader] and len(taste.seeds.papers):
            # Papers that are really new have had no chance to be read, so are no evidence.
            pool = choose_pool(taste, taste.unread & ~taste.too_new, plays_new)
            was_read = np.isin(pool, wanted[reader])
            if was_read.any():
                yield reader, Example(measure(taste, pool, plays_new).matrix(), was_read)
