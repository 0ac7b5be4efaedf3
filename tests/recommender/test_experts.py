from datetime import timedelta

import numpy as np
import pytest
from django.utils import timezone

from portal.lists.models import CuratedList, Pick
from portal.ratings.models import Rating
from portal.ratings.writing import rate_paper
from recommender.maths.blend import Example, score, train
from recommender.maths.signals import Signals
from tests.lab import colleague, ids, paper, read, recommend, topics
from tests.support import make_paper

pytestmark = pytest.mark.usefixtures("catalogue")


def test_a_large_and_a_small_interest_are_both_in_the_first_ten(reader):
    read(reader, [*ids("stars", *range(18)), *ids("primes", 0, 1)])
    first_ten = topics(recommend(reader, "--limit", "10"))
    assert set(first_ten) == {"stars", "primes"}
    assert first_ten.count("stars") > first_ten.count("primes")


def test_a_good_rating_counts_more_than_a_view(reader):
    read(reader, ["stars-0", "robots-0"])
    for liked, other in (("stars", "robots"), ("robots", "stars")):
        rate_paper(reader, paper(f"{liked}-0"), Rating.Value.GOOD)
        rate_paper(reader, paper(f"{other}-0"), None)
        assert topics(recommend(reader, "--limit", "3")) == [liked] * 3


@pytest.mark.parametrize(("old", "recent"), [("stars", "robots"), ("robots", "stars")])
def test_recent_reading_counts_more_than_old(reader, old, recent):
    read(reader, ids(old, 0, 1), timezone.now() - timedelta(days=300))
    read(reader, ids(recent, 0, 1))
    assert topics(recommend(reader, "--limit", "3")) == [recent] * 3


@pytest.mark.parametrize("place", ["wishlist", "interesting"])
def test_a_bad_rating_pushes_down_papers_like_it(reader, place):
    title = f"{paper('stars-0').title} magnetic flares and coronal heating"
    twin, disliked = (make_paper(title, ["astro-ph.SR"], published="2026-01-29") for _ in range(2))
    read(reader, ids("stars", 0))
    before = recommend(reader, "--list", place, "--limit", "50").index(twin.public_id)
    rate_paper(reader, disliked, Rating.Value.BAD)
    assert recommend(reader, "--list", place, "--limit", "50").index(twin.public_id) > before


def test_kindred_readers_lift_what_they_read(reader):
    read(reader, ids("stars", 0, 1))
    for number in range(4):
        colleague(f"c{number}", ids("stars", 0, 1, 17))
    assert recommend(reader)[0] == "stars-17"


def test_two_unrelated_followed_lists_both_contribute(reader):
    for topic in ("primes", "robots"):
        curated = CuratedList.objects.create(name=topic, is_for_everyone=False)
        curated.followers.add(reader)
        for position in range(30):
            Pick.objects.create(
                curated_list=curated, paper=paper(f"{topic}-{position}"), position=position
            )
    read(reader, ids("stars", 0, 1))
    assert set(topics(recommend(reader, "--limit", "10"))) == {"stars", "primes", "robots"}


def test_a_blend_learns_a_planted_signal():
    chance = np.random.default_rng(0)
    telling = Signals._fields.index("meaning_nearby")
    pools = chance.normal(size=(301, 50, len(Signals._fields))).astype(np.float32) / 10
    examples = [Example(pool, pool[:, telling] == pool[:, telling].max()) for pool in pools]
    blend = train(examples[:200], readers=2000)

    def found(blend):
        return np.mean([e.was_read[score(blend, e.signals).argmax()] for e in examples[200:]])

    assert found(None) < 0.2 < 0.7 < found(blend)


def test_one_colleagues_reading_changes_nothing(reader):
    read(reader, ids("stars", 0, 1))
    for number in range(3):
        colleague(f"c{number}", ids("primes", 25 + number))
    alone = recommend(reader)
    colleague("same-field", ids("stars", 0, 1, 17, 18))
    assert recommend(reader) == alone


def test_a_new_reader_gets_a_spread(reader):
    for number in range(4):
        colleague(f"c{number}", ids("robots", *range(15)))
    assert set(topics(recommend(reader, "--limit", "10"))) == {"stars", "robots", "primes"}
