from django import forms
from django.http import HttpResponse, HttpResponseBadRequest
from django.views.decorators.http import require_POST

from portal.accounts.requests import ReaderRequest
from portal.papers.finding import paper_numbered
from portal.papers.rendering import render_card_part
from portal.ratings.models import Rating
from portal.ratings.writing import rate_paper
from portal.returning import back_to_card


class RatingForm(forms.Form):
    paper = forms.IntegerField()
    value = forms.TypedChoiceField(
        choices=Rating.Value.choices, coerce=Rating.Value, empty_value=None, required=False
    )


@require_POST
def rate(request: ReaderRequest) -> HttpResponse:
    """Set the reader's rating of a paper. An empty value removes it."""
    form = RatingForm(request.POST)
    if not form.is_valid():
        return HttpResponseBadRequest(form.errors.as_text(), content_type="text/plain")
    paper = paper_numbered(request.user, form.cleaned_data["paper"])
    value = form.cleaned_data["value"]
    rate_paper(request.user, paper, value)
    if request.htmx:
        return HttpResponse(render_card_part(request, "rating", paper.pk, value))
    return back_to_card(request, paper)
