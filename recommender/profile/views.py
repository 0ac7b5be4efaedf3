"""The pages where a reader sees and steers what the site believes about them."""

from datetime import UTC, datetime

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.http import HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from portal.accounts.requests import ReaderRequest
from portal.papers.cards import build_cards
from portal.papers.finding import in_order
from recommender.confidences.pinning import pin_confidence, unpin_confidence
from recommender.lists.waiting import wait_for_lists
from recommender.profile import forgetting
from recommender.profile.describing import describe_profile
from recommender.profile.diagram import draw_diagram
from recommender.profile.forms import MuteForm, PinForm
from recommender.profile.wording import TERMS
from tracking.steering import mutes
from tracking.steering.history import history_of
from tracking.steering.pausing import set_tracking_paused

HISTORY_PAGE_SIZE = 30


@require_safe
def profile(request: ReaderRequest) -> HttpResponse:
    return _profile_page(request, MuteForm())


@require_POST
def pin(request: ReaderRequest) -> HttpResponse:
    form = PinForm(request.POST)
    if not form.is_valid():
        return HttpResponseBadRequest(form.errors.as_text(), content_type="text/plain")
    family, term = form.cleaned_data["family"], form.cleaned_data["term"]
    if term is None:
        unpin_confidence(request.user, family)
    else:
        pin_confidence(request.user, family, term)
    return _back_to_profile(request, f"expert-{family}")


@require_POST
def mute(request: ReaderRequest) -> HttpResponse:
    form = MuteForm(request.POST)
    if form.is_valid():
        try:
            mutes.mute(request.user, **form.cleaned_data)
        except ValidationError as error:
            form.add_error("value", error)
        else:
            return _back_to_profile(request, "muted")
    form.fields["value"].widget.attrs["autofocus"] = True
    return _profile_page(request, form)


@require_POST
def unmute(request: ReaderRequest, number: int) -> HttpResponse:
    mutes.unmute(request.user, number)
    return _back_to_profile(request, "muted")


@require_POST
def pause(request: ReaderRequest, paused: bool) -> HttpResponse:
    set_tracking_paused(request.user, paused=paused)
    return redirect("history")


@require_safe
def history(request: ReaderRequest) -> HttpResponse:
    reader = request.user
    page = Paginator(history_of(reader), HISTORY_PAGE_SIZE).get_page(request.GET.get("page"))
    times = {paper: datetime.fromtimestamp(at, UTC) for paper, at in page if at is not None}
    cards = build_cards(reader, in_order([paper for paper, _ in page]))
    context = {"page": page, "rows": [(card, times.get(card.paper.pk)) for card in cards]}
    return render(request, "profile/history.html", context)


@require_POST
def remove_from_history(request: ReaderRequest, number: int) -> HttpResponse:
    forgetting.remove_from_history(request.user, number)
    wait_for_lists(request.user.pk)
    messages.success(request, "The paper was removed from your history.")
    return redirect(reverse("history", query={"page": request.POST.get("page", 1)}))


@require_http_methods(["GET", "HEAD", "POST"])
def start_over(request: ReaderRequest) -> HttpResponse:
    reader = request.user
    if request.method != "POST":
        return render(request, "profile/start_over.html")
    forgetting.start_over(reader, library="library" in request.POST, lists="lists" in request.POST)
    wait_for_lists(reader.pk)
    messages.success(request, "Your history and profile were deleted.")
    return redirect("welcome")


def _profile_page(request: ReaderRequest, form: MuteForm) -> HttpResponse:
    description = describe_profile(request.user)
    context = {
        "profile": description,
        "diagram": draw_diagram(description),
        "terms": TERMS,
        "mute_form": form,
    }
    return render(request, "profile/page.html", context, status=400 if form.errors else 200)


def _back_to_profile(request: ReaderRequest, anchor: str) -> HttpResponse:
    wait_for_lists(request.user.pk)
    return redirect(reverse("profile", fragment=anchor))
