from dataclasses import dataclass
from datetime import date

from django.db.models import Exists, OuterRef, Q

from portal.categories.models import Category
from portal.papers.models import UNDATED, PaperQuerySet, Placement
from portal.search.authors import by_author


@dataclass(frozen=True, kw_only=True)
class Filters:
    category: str = ""  # the code of a category or of a whole field
    author: str = ""
    # Both days are included.
    since: date | None = None
    until: date | None = None

    def __bool__(self) -> bool:
        return bool(self.category or self.author or self.since or self.until)

    def narrow(self, papers: PaperQuerySet) -> PaperQuerySet:
        if self.category:
            named = Q(code__iexact=self.category) | Q(field__code__iexact=self.category)
            categories = list(Category.objects.filter(named).values_list("pk", flat=True))
            placed = Placement.objects.filter(paper=OuterRef("pk"), category__in=categories)
            papers = papers.filter(Exists(placed)) if categories else papers.none()
        if self.since:
            papers = papers.filter(published_on__gte=self.since)
        if self.until:
            papers = papers.filter(published_on__lte=self.until).exclude(published_on=UNDATED)
        return by_author(papers, self.author) if self.author else papers
