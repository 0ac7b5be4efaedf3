"""What each cluster's members read, kept apart so that a list can be fair to each of them."""

from collections.abc import Sequence
from math import isqrt

import numpy as np
from scipy import sparse

from portal.maths.anonymity import fair_share
from portal.maths.arrays import Arrays, Floats, Ints, Mask, Sparse, best, scaled

SEED = 2003
NEAREST_CLUSTERS = 3
READERS_PER_CLUSTER = 5
MOST_CLUSTERS = 100
MOST_MEMBERS = 100
MOST_PAPERS_EACH = 100
# A member's eleventh paper counts half, so that members take turns at the top of a list.
TURN_LENGTH = 10

Advice = tuple[Ints, Floats]


def cluster_count(readers: int) -> int:
    return max(1, min(readers // READERS_PER_CLUSTER, 2 * isqrt(readers), MOST_CLUSTERS))


def pack_reading(clusters: Sequence[tuple[Ints, Sparse]]) -> Arrays:
    """Takes each cluster's readers, and their weights by paper (negative for a bad rating)."""
    parts = [_typical_reading(readers, weights) for readers, weights in clusters]
    readers, papers, weights = map(np.concatenate, zip(*parts, strict=True))
    return {
        "reading_starts": np.cumsum([0, *(len(part[0]) for part in parts)]),
        "reading_readers": readers.astype(np.int32),
        "reading_papers": papers.astype(np.int32),
        "reading_weights": weights.astype(np.float32),
    }


def others_reading(arrays: Arrays, cluster: int, reader: int, mask: Mask) -> Advice:
    """How much the other members like papers within the mask, up to 1.

    Empty unless three of them have something to offer. None supplies more than the third can.
    """
    span = slice(*arrays["reading_starts"][cluster : cluster + 2])
    readers, papers, weights = (
        arrays[f"reading_{name}"][span] for name in ("readers", "papers", "weights")
    )
    usable = (readers != reader) & (papers < len(mask)) & mask.take(papers, mode="clip")
    offered = np.flatnonzero(usable & (weights > 0))
    turns, offers = _turns(readers[offered])
    shares = np.where(usable, weights.clip(max=0), 0)
    shares[offered] = weights[offered] * (turns < fair_share(offers)) / (1 + turns / TURN_LENGTH)
    counted = np.flatnonzero(shares)
    distinct, slots = np.unique(papers[counted], return_inverse=True)
    totals = np.bincount(slots, shares[counted]).astype(np.float32)
    return distinct[totals > 0], scaled(totals[totals > 0])


def other_members(arrays: Arrays, cluster: int, reader: int) -> int:
    readers = arrays["reading_readers"][slice(*arrays["reading_starts"][cluster : cluster + 2])]
    return len(_turns(readers[readers != reader])[1])


def strongest(lists: Sequence[Advice], count: int) -> Advice:
    """The best papers, each at its highest preference in any of the lists."""
    if not lists:
        return np.zeros(0, np.int32), np.zeros(0, np.float32)
    papers, values = map(np.concatenate, zip(*lists, strict=True))
    distinct, slots = np.unique(papers, return_inverse=True)
    highest = np.zeros(len(distinct), np.float32)
    np.maximum.at(highest, slots, values.astype(np.float32))
    top = best(highest, count)
    return distinct[top], highest[top]


def _typical_reading(readers: Ints, weights: Sparse) -> tuple[Ints, Ints, Floats]:
    """Entries by member, each one's led by what the cluster likes most."""
    entries = sparse.coo_array(weights[:MOST_MEMBERS])
    rows, papers = entries.coords
    tops = np.zeros(len(readers))
    np.maximum.at(tops, rows, np.abs(entries.data))
    shares = entries.data / tops[rows]
    slots = np.unique(papers, return_inverse=True)[1]
    support = np.bincount(slots, shares.clip(min=0))[slots]
    order = np.lexsort((-papers, -support, rows))
    order = order[_turns(rows[order])[0] < MOST_PAPERS_EACH]
    return readers[rows[order]], papers[order], shares[order]


def _turns(owners: Ints) -> tuple[Ints, Ints]:
    """Each entry's place in its owner's run, and the length of each run."""
    starts = np.flatnonzero(np.diff(owners, prepend=-1))
    lengths = np.diff(starts, append=len(owners))
    return np.arange(len(owners)) - np.repeat(starts, lengths), lengths
