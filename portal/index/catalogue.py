"""This process's view of the catalogue, kept in step with the database."""

from dataclasses import replace
from functools import partial
from hashlib import sha256
from typing import NamedTuple
from uuid import UUID

import numpy as np
from filelock import Timeout
from scipy import sparse

from portal.index.blocks import current_blocks, read_block
from portal.index.cache import (
    ArrayCache,
    cache_lock,
    cache_prefix,
    forget_mapped_files,
    is_cache_intact,
)
from portal.index.meanings import load_meanings
from portal.maths.arrays import Arrays
from portal.maths.catalogue import Catalogue
from portal.maths.categories import Categories
from portal.maths.meaning_index import MeaningIndex
from portal.maths.word_index import WordBlock, WordIndex, statistics_arrays
from portal.meaning.models import MEANINGS
from portal.papers.writing import PAPERS
from portal.revisions.models import Revision

FOR_EVER = -1  # as filelock spells it


class Version(NamedTuple):
    epoch: UUID
    number: int


class Loaded(NamedTuple):
    papers: Version
    meanings: Version
    catalogue: Catalogue


_loaded: Loaded | None = None


def current_catalogue(*, patience: float = FOR_EVER) -> Catalogue:
    """If another process is indexing for longer than `patience` seconds, make do with the last."""
    global _loaded
    papers, meanings = _version(PAPERS), _version(MEANINGS)
    last = _intact_loaded()
    if last and (last.papers, last.meanings) == (papers, meanings):
        return last.catalogue
    try:
        with cache_lock().acquire(timeout=patience if last else FOR_EVER):
            worded = last.catalogue if last and last.papers == papers else _load(papers.epoch)
            catalogue = replace(worded, meaning=load_meanings(len(worded), meanings.epoch))
            _loaded = Loaded(papers, meanings, catalogue)
            return catalogue
    except Timeout:
        assert last
        return last.catalogue


def loaded_catalogue() -> tuple[Catalogue | None, bool]:
    """What this process has already, and whether that is up to date. It never waits or builds."""
    papers, meanings = _version(PAPERS), _version(MEANINGS)
    last = _intact_loaded()
    if not last or last.papers.epoch != papers.epoch:
        return None, False
    return last.catalogue, (last.papers, last.meanings) == (papers, meanings)


def _intact_loaded() -> Loaded | None:
    global _loaded
    if not is_cache_intact():
        _loaded = None
        forget_mapped_files()
    return _loaded


def _version(subject: str) -> Version:
    revision = Revision.current(subject)
    return Version(revision.epoch, revision.number)


def _load(epoch: UUID) -> Catalogue:
    """All but the meanings, which change on their own."""
    cache, prefix = ArrayCache("papers"), cache_prefix(epoch)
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
        meaning=MeaningIndex.empty(size),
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
