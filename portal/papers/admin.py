from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.text import Truncator

from portal.deletion import DiscreetDeletionAdmin
from portal.lists.models import CuratedList
from portal.papers.forms import PaperForm
from portal.papers.models import Paper
from portal.papers.writing import delete_papers, save_papers
from portal.search.fulltext import matching

PAPERS_PER_DELETE = 200


@admin.register(Paper)
class PaperAdmin(DiscreetDeletionAdmin[Paper]):
    form = PaperForm
    list_display = ["title", "first_authors", "published", "public_id"]
    list_per_page = 50
    search_fields = ["title"]  # Turns search on; get_search_results does the work.
    search_help_text = "Words from the paper, or its id."
    # Sorting by another column, or counting twice, would read the whole catalogue.
    ordering = ["-pk"]
    sortable_by = []
    show_full_result_count = False

    @admin.display(description="authors")
    def first_authors(self, paper: Paper) -> str:
        return Truncator(", ".join(paper.authors)).chars(60)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Paper]:
        return Paper.objects.public().order_by(*self.ordering)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Paper], search_term: str
    ) -> tuple[QuerySet[Paper], bool]:
        if not (text := search_term.strip()):
            return queryset, False
        named = queryset.filter(public_id=text)
        for papers in (named, matching(queryset, text)):
            if papers.exists():
                return papers, False
        # Autocomplete asks in the middle of a word.
        whole_words, _, unfinished = text.rpartition(" ")
        papers = matching(queryset, whole_words) if whole_words else queryset
        return papers.filter(title__icontains=unfinished), False

    def save_model(self, request: HttpRequest, obj: Paper, form: PaperForm, change: bool) -> None:
        save_papers([(obj, form.ordered_categories())])

    def obstacles(self, request: HttpRequest, doomed: QuerySet[Paper]) -> list[str]:
        holders = CuratedList.objects.filter(picks__paper__in=doomed).distinct()
        return [f"Its place on the curated list “{holder}”" for holder in holders]

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Paper]) -> None:
        paper_ids = list(queryset.values_list("pk", flat=True))
        for start in range(0, len(paper_ids), PAPERS_PER_DELETE):
            delete_papers(paper_ids[start : start + PAPERS_PER_DELETE])
