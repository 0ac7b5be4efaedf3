"""What else a search may have meant: a category or an author."""

from portal.categories.models import Category, Field
from portal.papers.models import PaperQuerySet
from portal.search.authors import by_author

MOST_WORDS_IN_NAME = 4


def subject_coded(text: str) -> Category | Field | None:
    if " " in text:
        return None
    category = Category.objects.filter(code__iexact=text).first()
    return category or Field.objects.filter(code__iexact=text).first()


def names_an_author(papers: PaperQuerySet, text: str) -> bool:
    return len(text.split()) <= MOST_WORDS_IN_NAME and by_author(papers, text).exists()
