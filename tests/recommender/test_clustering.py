from itertools import combinations_with_replacement

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from recommender.maths.clustering import Centroid, Clustering
from recommender.maths.community import Roster
from tracking.maths.activity import Activity
from tracking.maths.profiles import Profile

CELLS = list(combinations_with_replacement(range(5), 2))
vectors = st.frozensets(st.sampled_from(CELLS))


def cells(bits):
    return frozenset(cell for cell, bit in zip(CELLS, bits, strict=True) if bit == "1")


def place(roster, reader, *ones, delta=1.6):
    return roster.place(reader, Activity().evidence(), Profile(frozenset(ones)), delta).cluster


def test_the_slides_vectors_are_two_apart():
    centroid = Centroid()
    centroid.move(cells("000000100110110"), +1)
    assert centroid.distance(cells("100100000010110")) == 2


@given(st.lists(vectors, min_size=1, max_size=6), vectors, vectors)
def test_a_centroid_is_the_mean_of_those_who_remain(members, leaver, probe):
    centroid = Centroid()
    for vector in [leaver, *members]:
        centroid.move(vector, +1)
    centroid.move(leaver, -1)
    mean = np.mean([[cell in vector for cell in CELLS] for vector in members], axis=0)
    assert np.isclose(centroid.distance(probe), np.linalg.norm(mean - [c in probe for c in CELLS]))


def test_readers_join_within_delta_and_found_a_cluster_beyond_it():
    roster = Roster()
    first = place(roster, 1, (0, 0), (1, 1))
    assert place(roster, 2, (0, 0)) == first
    assert place(roster, 3, (2, 2), (3, 3), (4, 4)) != first


def test_types_never_share_a_cluster():
    roster = Roster()
    assert place(roster, 1, (0, 0), delta=9) != place(roster, 2, (0, 0), (0, 1), delta=9)


def test_a_reader_whose_profile_changes_moves():
    roster = Roster()
    place(roster, 1, (0, 0))
    place(roster, 2, (0, 0))
    distant = place(roster, 3, (2, 2), (3, 3), (4, 4))
    assert place(roster, 2, (2, 2), (3, 3)) == distant


@given(st.lists(vectors, min_size=1, max_size=12), vectors, st.sampled_from([0, 1, 1.6, 2, 3]))
def test_the_choice_is_that_of_trying_every_centroid(founders, probe, delta):
    clustering, profile, distances = Clustering(), Profile(probe), []
    for number, vector in enumerate(founders):
        clustering.join(number, Profile(vector))
        if Profile(vector).type == profile.type and len(vector ^ probe) <= delta**2:
            distances.append((len(vector ^ probe), number))
    assert clustering.choose(profile, delta) == min(distances, default=(0, len(founders)))[1]
