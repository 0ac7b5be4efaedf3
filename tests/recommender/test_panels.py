from datetime import timedelta

import pytest
from django.utils import timezone

from tests.lab import colleague, ids, read, recommend, topics

pytestmark = pytest.mark.usefixtures("catalogue")


def read_both_in_two_visits(reader, number):
    for day in (2, 1):
        papers = [f"stars-{number + day}", f"robots-{number + day}"]
        read(reader, papers, timezone.now() - timedelta(days=day))


def test_a_first_visit_fills_the_interesting_panel(reader):
    read(reader, ids("stars", 0))
    assert topics(recommend(reader, "--list", "interesting")) == ["stars"] * 20


@pytest.mark.parametrize("place", ["similar-interests", "potential"])
def test_two_colleagues_are_too_few_and_three_are_enough(reader, place):
    read(reader, ids("stars", 0))
    for n in (1, 2):
        colleague(f"c{n}", [*ids("stars", 0, n), f"primes-{n}"])
    assert recommend(reader, "--list", place) == []
    colleague("c3", [*ids("stars", 0, 3), "primes-3"])
    topic = "primes" if place == "potential" else "stars"
    assert sorted(recommend(reader, "--list", place)) == ids(topic, 1, 2, 3)


def test_a_mate_must_share_something(reader):
    read(reader, ids("stars", 0))
    for n in range(4):
        colleague(f"c{n}", ids("primes", n, n + 1))
    assert recommend(reader, "--list", "potential") == []


def test_similar_behaviors_come_from_readers_who_share_the_pair(reader):
    read_both_in_two_visits(reader, 0)
    for n in (3, 6, 9):
        read_both_in_two_visits(colleague(f"c{n}", ["primes-0"]), n)
    colleague("only-stars", ids("stars", 20, 21))
    numbers = (4, 5, 7, 8, 10, 11)
    assert set(recommend(reader, "--list", "similar-behaviors")) == {
        *ids("stars", *numbers),
        *ids("robots", *numbers),
    }


@pytest.mark.parametrize("place", ["similar-interests", "potential"])
def test_one_colleague_cannot_supply_a_whole_panel(reader, place):
    read(reader, ids("stars", 0))
    colleague("avid", [*ids("stars", 0, *range(2, 12)), *ids("primes", *range(2, 12))])
    for name in ("one", "two"):
        colleague(name, [*ids("stars", 0, 1), "primes-1"])
    assert len(recommend(reader, "--list", place)) == 2
