from django import forms
from django.http import HttpResponse, HttpResponseBadRequest
from django.utils import timezone
from django.views.decorators.http import require_POST

from portal.accounts.requests import ReaderRequest
from portal.papers.finding import paper_numbered
from portal.papers.opening import mark_opened
from tracking.reading.recording import record_view_time


class ViewTimeForm(forms.Form):
    seconds = forms.IntegerField(min_value=0)


@require_POST
def abstract_opened(request: ReaderRequest, number: int) -> HttpResponse:
    paper = paper_numbered(request.user, number)
    return mark_opened(HttpResponse(status=204), paper)


@require_POST
def view_time(request: ReaderRequest, number: int) -> HttpResponse:
    form = ViewTimeForm(request.POST)
    if not form.is_valid():
        return HttpResponseBadRequest("seconds must be a whole number, 0 or more.")
    record_view_time(request.user.pk, number, form.cleaned_data["seconds"], timezone.now())
    return HttpResponse(status=204)
