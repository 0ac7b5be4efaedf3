"""The worker's jobs behind the dashboard and the preview. Each writes only its own report."""

from functools import partial
from itertools import chain

from portal.index.catalogue import current_catalogue
from recommender.community.roster import all_reader_ids, current_roster
from recommender.lessons.storage import current_lessons
from recommender.maths.replay import sample
from recommender.maths.site import Site
from recommender.tuning.models import Census, Preview
from recommender.tuning.ratios import count_ratings
from recommender.tuning.surveying import readers_to_rank, survey, survey_each_delta
from tracking.mining.models import MiningThresholds
from tracking.reading.activity import load_activity

DELTAS = (0.5, 1.0, 1.6, 2.0, 2.5, 3.2, 4.0)
# At a small δ, clustering takes time that grows with the square of the readers.
MOST_SWEPT = 2000


def take_census() -> None:
    with Census.working() as census:
        catalogue, roster = current_catalogue(), current_roster()
        site = Site(catalogue, roster.community(len(catalogue)), current_lessons(), roster.members)
        activities = load_activity(readers_to_rank(site))
        census.answer = {"survey": survey(site, activities), "ratings": count_ratings()}


def make_preview() -> None:
    with Preview.working() as preview:
        saved = MiningThresholds.current().values()
        proposed = MiningThresholds(**preview.question).values()
        activities = load_activity(all_reader_ids())
        swept = {reader: activities[reader] for reader in sample(activities, MOST_SWEPT)}
        deltas = sorted({*DELTAS, proposed.cluster_distance})
        try_out = partial(survey_each_delta, current_catalogue(), current_lessons())
        surveys = []
        for each in chain(
            try_out(activities, saved, [saved.cluster_distance]),
            try_out(activities, proposed, [proposed.cluster_distance]),
            try_out(swept, proposed, deltas),
        ):
            surveys.append(each)
            preview.advance(len(surveys), 2 + len(deltas))
        before, after, *sweep = surveys
        preview.answer = {
            "before": before,
            "after": after,
            "sweep": list(zip(deltas, sweep, strict=True)),
        }
