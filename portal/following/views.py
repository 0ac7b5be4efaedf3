from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.db.models.functions import Lower
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from portal.accounts.requests import ReaderRequest
from portal.following.matches import matches
from portal.following.models import Follow
from portal.following.writing import MOST_FOLLOWS, start_following
from portal.papers.cards import build_cards
from portal.papers.finding import in_order
from portal.papers.models import Paper
from portal.papers.timeline import PAGE_SIZE


class FollowForm(forms.ModelForm[Follow]):
    class Meta:
        model = Follow
        fields = ["kind", "text"]
        error_messages = {
            "text": {
                "required": "Type a name or a phrase to follow.",
                "max_length": "A name or phrase can have up to %(limit_value)d characters.",
            }
        }


@require_safe
def following(request: ReaderRequest, follow_id: int | None = None) -> HttpResponse:
    follows = request.user.follows.order_by("kind", Lower("text"))
    chosen = None if follow_id is None else get_object_or_404(follows, pk=follow_id)
    found = matches(Paper.objects.visible_to(request.user), [chosen] if chosen else follows)
    # Sorting keys is much quicker than sorting whole papers, and counts them too.
    keys = list(found.values_list("pk", flat=True))
    page = Paginator(keys, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "follows": follows,
        "chosen": chosen,
        "page": page,
        "cards": build_cards(request.user, in_order(list(page))),
        "most_follows": MOST_FOLLOWS,
    }
    return render(request, "following/page.html", context)


@require_POST
def follow(request: ReaderRequest) -> HttpResponse:
    form = FollowForm(request.POST)
    if form.is_valid():
        try:
            return redirect(start_following(request.user, **form.cleaned_data))
        except ValidationError as refusal:
            form.add_error(None, refusal)
    for errors in form.errors.values():
        messages.error(request, str(errors[0]))
    return redirect("following")


@require_POST
def unfollow(request: ReaderRequest, follow_id: int) -> HttpResponse:
    followed = get_object_or_404(request.user.follows, pk=follow_id)
    followed.delete()
    messages.success(request, f"You no longer follow {followed.text}.")
    return redirect("following")
