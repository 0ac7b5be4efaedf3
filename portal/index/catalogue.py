"""This process's view of the catalogue, kept in step with the database."""

from functools import partial
from hashlib import sha256
from uuid import UUID

import numpy as np
from filelock import Timeout
from scipy import sparse

from portal.index.blocks import current_blocks, read_block
from portal.index.cache import ArrayCache
from portal.maths.arrays import Arrays
from portal.maths.catalogue import Catalogue
from portal.maths.categories import Categories
from portal.maths.word_index import WordBlock, WordIndex, statistics_arrays
from portal.papers.writing import PAPERS
from portal.revisions.models import Revision

# Raise it when the arrays' meaning changes, so that hosts rebuild their caches.
CACHE_VERSION = 1

_loaded: tuple[UUID, int, Catalogue] | None = None


def current_catalogue(*, wait: bool = True) -> Catalogue:
    """Without `wait`, make do with the last one while another process is indexing."""
    global _loaded
    revision = Revision.current(PAPERS)
    if _loaded and _loaded[:2] == (revision.epoch, revision.number):
        return _loaded[2]
    cache = ArrayCache("papers")
    try:
        with cache.lock.acquire(blocking=wait or not _loaded):
            _loaded = revision.epoch, revision.number, _load(cache, revision.epoch)
    except Timeout:
        assert _loaded
    return _loaded[2]


def _load(cache: ArrayCache, epoch: UUID) -> Catalogue:
    prefix = f"v{CACHE_VERSION}-{epoch.hex[:12]}"
    blocks = {f"{prefix}-{block.name}": block for block in current_blocks()}
    size = max((block.end for block in blocks.values()), default=0)
    arrays = {b.start: cache.get(name, partial(read_block, b)) for name, b in blocks.items()}
    word_blocks = {start: WordBlock(block) for start, block in arrays.items()}
    whole_name = f"{prefix}-{sha256(' '.join(blocks).encode()).hexdigest()[:16]}"
    whole = cache.get(
        whole_name, lambda: statistics_arrays(word_blocks, size) | _join(arrays, size)
    )
    cache.keep_only({*blocks, whole_name})
    papers, categories = whole["placements"].T
    return Catalogue(
        exists=whole["exists"],
        recommendable=whole["recommendable"],
        published=whole["published"],
        categories=Categories(
            sparse.csr_array(
                (whole["degrees"], (papers, categories)), (size, categories.max(initial=0) + 1)
            )
        ),
        words=WordIndex(word_blocks, whole),
    )


def _join(blocks: dict[int, Arrays], size: int) -> Arrays:
    by_paper: Arrays = {
        "exists": np.zeros(size, bool),
        "recommendable": np.zeros(size, bool),
        "published": np.ones(size, np.int32),
    }
    for start, block in blocks.items():
        for key, joined in by_paper.items():
            joined[start : start + len(block[key])] = block[key]
    by_placement: Arrays = {
        "placements": np.zeros((0, 2), np.int32),
        "degrees": np.zeros(0, np.float32),
    }
    return by_paper | {
        key: np.concatenate([empty, *(block[key] for block in blocks.values())])
        for key, empty in by_placement.items()
    }
