"""Adding, ordering, annotating and removing a list's papers."""

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.views.decorators.http import require_POST

from portal.accounts.requests import ReaderRequest
from portal.lists import picking
from portal.lists.models import Pick
from portal.lists.views import visible_list
from portal.papers.models import Paper
from portal.returning import explains_refusals, way_back


def chosen_papers(request: ReaderRequest) -> list[Paper]:
    """In the order of the form."""
    keys = [_number(key) for key in request.POST.getlist("papers")]
    papers = Paper.objects.visible_to(request.user).in_bulk(keys)
    return [papers[key] for key in keys if key in papers]


@require_POST
@explains_refusals
def add(request: ReaderRequest, list_id: int) -> HttpResponse:
    curated_list = visible_list(request, list_id)
    if not (papers := chosen_papers(request)):
        raise ValidationError("Tick the papers to add.")
    added = picking.add_picks(request.user, curated_list, papers)
    messages.success(request, f"Added {len(added)} paper{pluralize(added)}.")
    return redirect(_address_of(added[0]) if added else curated_list)


@require_POST
@explains_refusals
def move(request: ReaderRequest, list_id: int, pick_id: int) -> HttpResponse:
    pick = _pick(request, list_id, pick_id)
    picking.move_pick(request.user, pick, _number(request.POST.get("position")))
    # The same button has the focus again, so that Enter keeps moving the paper.
    return redirect(_address_of(pick, focus=request.GET.get("focus", "Up")))


@require_POST
@explains_refusals
def annotate(request: ReaderRequest, list_id: int, pick_id: int) -> HttpResponse:
    pick = _pick(request, list_id, pick_id)
    note, was = request.POST.get("note", ""), request.POST.get("was", "")
    picking.annotate_pick(request.user, pick, note, was=was)
    return redirect(f"{_address_of(pick)}#paper-{pick.paper_id}")


@require_POST
@explains_refusals
def remove(request: ReaderRequest, list_id: int, pick_id: int) -> HttpResponse:
    pick = _pick(request, list_id, pick_id)
    picking.remove_pick(request.user, pick)
    messages.success(request, f"Removed “{pick}”.")
    return redirect(way_back(request, pick.curated_list.get_absolute_url()))


def _pick(request: ReaderRequest, list_id: int, pick_id: int) -> Pick:
    if pick := visible_list(request, list_id).picks.filter(pk=pick_id).first():
        return pick
    raise ValidationError(picking.GONE)


def _number(text: str | None) -> int:
    return int(forms.IntegerField(min_value=0, max_value=2**31).clean(text))


def _address_of(pick: Pick, **query: str) -> str:
    return reverse("list", args=[pick.curated_list_id], query={"pick": pick.pk, **query})
