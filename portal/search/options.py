"""The category filter's options, which cost more than a search and are the same for everyone."""

import time
from functools import lru_cache

from django.template.loader import render_to_string

from portal.papers.browsing import categories_in_use
from portal.papers.models import Paper
from portal.papers.writing import PAPERS
from portal.revisions.models import Revision

# New papers show at once; a category's new name within this time.
KEPT_SECONDS = 300


def category_options(chosen: str) -> str:
    papers = Revision.current(PAPERS)
    return _rendered(chosen, (papers.epoch, papers.number, time.time() // KEPT_SECONDS))


@lru_cache(maxsize=32)
def _rendered(chosen: str, version: object) -> str:
    categories = categories_in_use(Paper.objects.public()).order_by("field__name", "field", "name")
    rows = categories.values("code", "name", "field__code", "field__name")
    return render_to_string("search/category_options.html", {"categories": rows, "chosen": chosen})
