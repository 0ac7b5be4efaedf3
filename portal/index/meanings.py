"""The stored vectors, whitened and cached in blocks, so that new ones redo only their block."""

from functools import partial
from uuid import UUID

import numpy as np
from django.db.models import Count, F, Max, QuerySet

from portal.index.blocks import BLOCK_SIZE
from portal.index.cache import ArrayCache, cache_prefix
from portal.maths.arrays import Arrays
from portal.maths.meaning_index import MeaningBlock, MeaningIndex
from portal.maths.sketches import sketch
from portal.maths.whitening import Whitening
from portal.meaning.models import EmbeddedPaper, EmbeddingModel
from portal.meaning.packing import unpack_vectors, unpack_whitening


def load_meanings(size: int, epoch: UUID) -> MeaningIndex:
    model = EmbeddingModel.current()
    if not (model and model.whitening):
        return MeaningIndex.empty(size)
    whitening = unpack_whitening(model.whitening, model.dimensions)
    published = model.papers.exclude(revision=None)
    groups = (
        published.values(number=F("paper") / BLOCK_SIZE)
        .annotate(count=Count("*"), newest=Max("revision"))
        .values_list("number", "count", "newest")
    )
    prefix = f"{cache_prefix(epoch)}-{model.fitted_revision}"
    numbers = {f"{prefix}-{number}-{count}-{newest}": number for number, count, newest in groups}
    cache = ArrayCache("meanings")
    blocks = [
        MeaningBlock(**cache.get(name, partial(_read_block, published, number, whitening)))
        for name, number in numbers.items()
    ]
    cache.keep_only(numbers)
    return MeaningIndex(size, blocks, whitening)


def _read_block(published: QuerySet[EmbeddedPaper], number: int, whitening: Whitening) -> Arrays:
    start = number * BLOCK_SIZE
    inside = published.filter(paper__gte=start, paper__lt=start + BLOCK_SIZE)
    packed = dict(inside.order_by("paper_id").values_list("paper", "embedding__vector"))
    vectors = whitening(unpack_vectors(list(packed.values()), len(whitening.centre)))
    return {
        "papers": np.array(list(packed), np.intp),
        "vectors": vectors,
        "sketches": sketch(vectors),
    }
