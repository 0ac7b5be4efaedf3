from django.contrib import admin, messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.utils.text import Truncator

from portal.admin_pages import admin_page
from portal.deletion import DiscreetDeletionAdmin
from portal.library.models import LibraryEntry
from portal.lists.models import CuratedList
from portal.papers.forms import PaperForm
from portal.papers.merging import merge_papers
from portal.papers.models import Paper
from portal.papers.writing import delete_papers, save_papers
from portal.search.fulltext import matching


@admin.register(Paper)
class PaperAdmin(DiscreetDeletionAdmin[Paper]):
    form = PaperForm
    list_display = ["title", "first_authors", "published", "public_id"]
    actions = ["merge"]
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

    @admin.action(description="Merge two selected papers", permissions=["merge"])
    def merge(self, request: HttpRequest, queryset: QuerySet[Paper]) -> TemplateResponse | None:
        papers = {str(paper.pk): paper for paper in queryset.order_by("pk")[:3]}
        if len(papers) != 2:
            self.message_user(request, "Select exactly two papers to merge.", messages.WARNING)
            return None
        if keep := papers.pop(request.POST.get("keep", ""), None):
            [duplicate] = papers.values()
            merge_papers(keep, duplicate)
            self.log_change(request, keep, f"Merged {duplicate.public_id} into it.")
            self.message_user(request, f"Merged the two papers into “{keep}”.", messages.SUCCESS)
            return None
        context = {"title": "Merge two papers", "papers": papers.values(), "opts": self.opts}
        return admin_page(request, "admin/merge_papers.html", context)

    def has_merge_permission(self, request: HttpRequest) -> bool:
        return self.has_change_permission(request) and self.has_delete_permission(request)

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
        obstacles = [f"Its place on the curated list “{holder}”" for holder in holders.published()]
        if holders.filter(is_draft=True).exists():
            obstacles.append("Its place on a reader’s draft list")
        annotated = LibraryEntry.objects.filter(
            ~Q(note="") | ~Q(tags=[]) | Q(collections__isnull=False), paper__in=doomed
        )
        return obstacles + [
            f"Readers’ notes, tags or collections on “{paper}”. Merging a duplicate keeps them."
            for paper in Paper.objects.filter(pk__in=annotated.values("paper"))
        ]

    def losses(self, doomed: QuerySet[Paper]) -> dict[str, int]:
        return {
            "places in readers’ libraries": LibraryEntry.objects.filter(paper__in=doomed).count(),
        }

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Paper]) -> None:
        delete_papers(queryset.values_list("pk", flat=True))
