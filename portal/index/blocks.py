"""Reading the papers in blocks of consecutive numbers, so that a change redoes one block."""

from typing import NamedTuple

import numpy as np
from django.db.models import Count, F, Max

from portal.maths.arrays import Arrays
from portal.maths.categories import CROSS_LISTED, INFERRED, PRIMARY
from portal.maths.terms import Text
from portal.maths.word_index import block_arrays
from portal.papers.models import Paper, Placement

BLOCK_SIZE = 8192


class Block(NamedTuple):
    start: int
    end: int
    papers: int
    revision: int

    @property
    def name(self) -> str:
        """Changes whenever one of the block's papers is added, edited, placed or deleted."""
        return "-".join(map(str, self))


def current_blocks() -> list[Block]:
    groups = (
        Paper.objects.values(number=F("pk") / BLOCK_SIZE)
        .annotate(last=Max("pk"), papers=Count("*"), newest=Max("revision"))
        .order_by("number")
    )
    return [
        Block(group["number"] * BLOCK_SIZE, group["last"] + 1, group["papers"], group["newest"])
        for group in groups
    ]


def read_block(block: Block) -> Arrays:
    size = block.end - block.start
    texts = [Text("", "")] * size
    exists, recommendable = np.zeros(size, bool), np.zeros(size, bool)
    published = np.ones(size, np.int32)
    papers = Paper.objects.filter(pk__gte=block.start, pk__lt=block.end)
    offered = set(papers.recommendable().values_list("pk", flat=True))
    details = papers.values_list("pk", "title", "abstract", "keywords", "authors", "published_on")
    for number, title, abstract, keywords, authors, published_on in details:
        row = number - block.start
        texts[row] = Text(title, " ".join([abstract, *keywords]), authors)
        exists[row], recommendable[row] = True, number in offered
        published[row] = published_on.toordinal()
    placements = Placement.objects.filter(paper__gte=block.start, paper__lt=block.end)
    rows = placements.values_list("paper", "category", "position", "inferred")
    placed = np.array(rows, np.int32).reshape(-1, 4)
    degrees = np.select([placed[:, 3] == 1, placed[:, 2] == 0], [INFERRED, PRIMARY], CROSS_LISTED)
    return block_arrays(texts) | {
        "exists": exists,
        "recommendable": recommendable,
        "published": published,
        "placements": placed[:, :2],
        "degrees": degrees.astype(np.float32),
    }
