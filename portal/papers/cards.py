"""A paper as one reader sees it. `{% card_list %}` renders a list of these."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from html import escape
from urllib.parse import quote_plus

from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from portal.accounts.models import Reader
from portal.categories.models import Category
from portal.papers.links import Link, links_of
from portal.papers.models import Paper
from portal.search.authors import author_url
from portal.sql import select, slots

AUTHORS_ON_CARD = 4

PLACED = """
    SELECT paper_id, inferred, category_id, code, name
    FROM portal_placement JOIN portal_category ON portal_category.id = category_id
    WHERE paper_id IN ({}) ORDER BY position"""
RATED = "SELECT paper_id, value FROM portal_rating WHERE reader_id = %s AND paper_id IN ({})"
SAVED = "SELECT paper_id FROM portal_libraryentry WHERE reader_id = %s AND paper_id IN ({})"


@dataclass
class Card:
    """Formats its own text, which costs a fraction of what template tags and filters would."""

    paper: Paper
    categories: Sequence[Category]
    rating: str | None
    saved: bool = False
    reason: str = ""
    links: list[Link] = field(default_factory=list)
    inferred: Sequence[Category] = ()

    @cached_property
    def key(self) -> str:
        return str(self.paper.pk)

    @property
    def date(self) -> str:
        """The publication date, no more exactly than it is known."""
        day = self.paper.published_on
        parts = [str(day.year), f"{day:%b}", str(day.day)]
        known = self.paper.published.count("-") + 1 if self.paper.published else 0
        return " ".join(reversed(parts[:known]))

    @property
    def byline(self) -> str:
        return self._byline(str)

    @property
    def linked_byline(self) -> SafeString:
        return mark_safe(self._byline(_author_link))

    def _byline(self, show: Callable[[str], str]) -> str:
        authors = self.paper.authors
        if len(authors) > AUTHORS_ON_CARD + 1:
            others = len(authors) - AUTHORS_ON_CARD
            names = f"{', '.join(map(show, authors[:AUTHORS_ON_CARD]))} and {others:,} others"
        else:
            names = ", ".join(map(show, authors))
        return " · ".join(filter(None, [names, self.date.replace(" ", "\N{NO-BREAK SPACE}")]))

    @property
    def category_links(self) -> SafeString:
        given = [_category_link(each.code, each.name) for each in self.categories]
        inferred = [_inferred_link(each.code, each.name) for each in self.inferred]
        return mark_safe(" ".join(given + inferred))

    @cached_property
    def shortcut(self) -> Link | None:
        """The one link that a card has room for: the PDF, or else the paper's own."""
        return min(self.links, key=lambda link: link.kind != "pdf", default=None)


@cache
def _author_url_start() -> str:
    """Reversing an address for each author would cost more than all the rest of a card."""
    return author_url("")


def _author_link(name: str) -> str:
    return f'<a href="{_author_url_start()}{quote_plus(name)}">{escape(name)}</a>'


@lru_cache(maxsize=1024)
def _category_link(code: str, name: str) -> SafeString:
    url = reverse("category", args=[code])
    return format_html('<a class="tag" href="{}" title="{}">{}</a>', url, name, code)


@lru_cache(maxsize=1024)
def _inferred_link(code: str, name: str) -> SafeString:
    url = reverse("category", args=[code])
    link = '<a class="tag" href="{}" title="Inferred from the text"><i>{}</i></a>'
    return format_html(link, url, name)


def build_cards(reader: Reader, papers: Iterable[Paper]) -> list[Card]:
    """A card for each paper, in the same order, in three queries."""
    by_id = {paper.pk: paper for paper in papers}
    ids = list(by_id)
    given: dict[int, list[Category]] = defaultdict(list)
    inferred: dict[int, list[Category]] = defaultdict(list)
    categories: dict[int, Category] = {}
    for paper_id, is_inferred, key, code, name in select(PLACED.format(slots(ids)), *ids):
        if key not in categories:
            categories[key] = Category(pk=key, code=code, name=name)
        (inferred if is_inferred else given)[paper_id].append(categories[key])
    ratings = dict(select(RATED.format(slots(ids)), reader.pk, *ids))
    saved = {paper_id for (paper_id,) in select(SAVED.format(slots(ids)), reader.pk, *ids)}
    return [
        Card(
            paper,
            given[pk],
            ratings.get(pk),
            saved=pk in saved,
            links=links_of(paper),
            inferred=inferred[pk],
        )
        for pk, paper in by_id.items()
    ]
