"""The worker's job that learns from the site's history."""

from datetime import timedelta

from django.utils import timezone

from portal.index.catalogue import current_catalogue
from portal.topics.inferring import infer_new
from recommender.community.roster import all_reader_ids, current_roster
from recommender.confidences.learning import learn_confidences
from recommender.lessons.storage import store_lessons, usable_lessons
from recommender.lists.requesting import request_refresh_of_everyone
from recommender.maths.blending import learn_blend
from recommender.maths.lessons import learn_lessons
from tracking.mining.models import MiningThresholds
from tracking.reading.activity import load_activity

# Lessons are learnt again when their material has changed by this share, or at all in a day.
NOTABLE_CHANGE = 0.1
SHELF_LIFE = timedelta(days=1)


def learn() -> None:
    activities = load_activity(all_reader_ids())
    # Only here is all reading at hand, to show a category that dominates it.
    infer_new([activity.papers for activity in activities.values()])
    catalogue, material = current_catalogue(), _material()
    blend = learn_blend(catalogue, activities, MiningThresholds.current().values())
    store_lessons(learn_lessons(catalogue, activities, blend), material)
    learn_confidences()


def learn_if_stale() -> None:
    before, learnt_at = usable_lessons().values_list("material", "learnt_at").first() or (0, None)
    is_old = learnt_at is None or timezone.now() - learnt_at > SHELF_LIFE
    if abs(_material() - before) > (0 if is_old else NOTABLE_CHANGE * before):
        learn()
        request_refresh_of_everyone()


def _material() -> int:
    catalogue = current_catalogue()
    readers = current_roster().community(len(catalogue)).readers_of_each
    return int(readers.sum() + readers[catalogue.meaning.embedded].sum())
