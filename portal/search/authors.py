"""An author's papers."""

from django.urls import reverse
from django.utils.http import urlencode

from portal.search.fulltext import Papers, satisfying
from portal.search.names import author_prefixes
from portal.search.tables import current_table


def by_author(papers: Papers, name: str) -> Papers:
    """Those of the papers with an author of this name, written in full or with initials."""
    return satisfying(papers, author_condition(name))


def author_condition(name: str) -> str:
    table = current_table()
    return table.any_of(map(table.prefix, author_prefixes(name)))


def author_url(name: str) -> str:
    return f"{reverse('search')}?{urlencode({'author': name})}"
