"""Pages that list papers by field, category and date."""

from collections.abc import Iterable

from django import forms
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from portal.accounts.requests import ReaderRequest
from portal.categories.models import Category, Field
from portal.papers.cards import build_cards
from portal.papers.finding import in_order
from portal.papers.models import Paper, Placement
from portal.papers.timeline import Page, Place, Timeline


class PlaceField(forms.Field):
    def to_python(self, value: str | None) -> Place | None:
        try:
            return Place.parse(value) if value else None
        except ValueError:
            raise forms.ValidationError("That page link is damaged.") from None


class PageForm(forms.Form):
    until = forms.DateField(
        required=False, error_messages={"invalid": "Write the date as YYYY-MM-DD."}
    )
    older = PlaceField(required=False)
    newer = PlaceField(required=False)

    def page_of(self, timeline: Timeline) -> Page:
        asked = self.cleaned_data if self.is_valid() else {}
        if end := asked.get("newer"):
            return timeline.newer_than(end)
        if day := asked.get("until"):
            return timeline.older_than(Place.end_of(day))
        return timeline.older_than(asked.get("older"))


@require_safe
def index(request: ReaderRequest) -> HttpResponse:
    categories = categories_in_use(Paper.objects.visible_to(request.user)).select_related("field")
    context = {
        "categories": categories.order_by("field__name", "field", "name"),
        "has_papers": Paper.objects.visible_to(request.user).exists(),
    }
    return render(request, "browse/index.html", context)


@require_safe
def newest(request: ReaderRequest) -> HttpResponse:
    fields = Field.objects.filter(
        pk__in=categories_in_use(Paper.objects.visible_to(request.user)).values("field")
    )
    return _listing(request, "All papers", None, neighbours=fields)


@require_safe
def field_page(request: ReaderRequest, code: str) -> HttpResponse:
    field = get_object_or_404(Field, code=code)
    members = categories_in_use(Paper.objects.visible_to(request.user)).filter(field=field)
    category_ids = [category.pk for category in members]
    return _listing(request, field, category_ids, neighbours=_family(field, members))


@require_safe
def category_page(request: ReaderRequest, code: str) -> HttpResponse:
    category = get_object_or_404(Category.objects.select_related("field"), code=code)
    members = categories_in_use(Paper.objects.visible_to(request.user)).filter(field=category.field)
    return _listing(request, category, [category.pk], neighbours=_family(category.field, members))


def categories_in_use(papers: QuerySet[Paper]) -> QuerySet[Category]:
    is_visible = Exists(papers.filter(pk=OuterRef("paper")))
    placements = Placement.objects.filter(is_visible, category=OuterRef("pk"))
    return Category.objects.filter(Exists(placements)).order_by("name")


def _family(field: Field, members: Iterable[Category]) -> list[Field | Category]:
    return [field, *(category for category in members if category.code != field.code)]


def _listing(
    request: ReaderRequest,
    subject: Field | Category | str,
    category_ids: list[int] | None,
    *,
    neighbours: Iterable[Field | Category],
) -> HttpResponse:
    papers = Paper.objects.visible_to(request.user)
    form = PageForm(request.GET)
    page = form.page_of(Timeline(papers, category_ids))
    context = {
        "subject": subject,
        "neighbours": neighbours,
        "form": form,
        "page": page,
        "cards": build_cards(request.user, in_order(page.paper_ids)),
    }
    return render(request, "browse/listing.html", context, status=400 if form.errors else 200)
