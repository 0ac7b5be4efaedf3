from dataclasses import dataclass
from datetime import date

from django.db.models import Exists, OuterRef, Q
from django.db.models.expressions import RawSQL

from portal.categories.models import Category
from portal.papers.models import UNDATED, Paper, PaperQuerySet, Placement
from portal.papers.timeline import Timeline
from portal.search.authors import author_condition, by_author
from portal.search.fulltext import matches_of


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
            categories = self._category_ids()
            placed = Placement.objects.filter(paper=OuterRef("pk"), category__in=categories)
            papers = papers.filter(Exists(placed)) if categories else papers.none()
        papers = papers.filter(self._dated())
        return by_author(papers, self.author) if self.author else papers

    def timeline(self, papers: PaperQuerySet) -> Timeline:
        """An author's few papers are sorted; a category's come in order from its index."""
        if self.category and not self.author:
            return Timeline(papers, self._category_ids(), self._dated())
        return Timeline(self.narrow(papers))

    def sieve(self) -> RawSQL | None:
        """Selects, from an index alone, the ids that pass the narrowest filter."""
        if by_name := author_condition(self.author):
            return matches_of(by_name)
        if self.category and (categories := self._category_ids()):
            ids = Placement.objects.filter(self._dated(), category__in=categories).values("paper")
            return RawSQL(*ids.query.sql_with_params())
        if dated := self._dated():
            return RawSQL(*Paper.objects.filter(dated).values("pk").query.sql_with_params())
        return None

    def _category_ids(self) -> list[int]:
        named = Q(code__iexact=self.category) | Q(field__code__iexact=self.category)
        return list(Category.objects.filter(named).values_list("pk", flat=True))

    def _dated(self) -> Q:
        since = Q(published_on__gte=self.since) if self.since else Q()
        until = Q(published_on__lte=self.until, published_on__gt=UNDATED) if self.until else Q()
        return since & until
