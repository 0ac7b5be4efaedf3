"""Where a reader goes after posting a form."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from urllib.parse import urldefrag, urlsplit

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme

from portal.papers.models import Paper

View = Callable[..., HttpResponse]


def way_back(request: HttpRequest, fallback: str) -> str:
    """The page that `next` names, or else the one that the reader came from."""
    sent = request.POST if request.method == "POST" else request.GET
    address = sent.get("next") or request.headers.get("Referer", "")
    is_here = url_has_allowed_host_and_scheme(address, {request.get_host()})
    if is_here and urlsplit(address).path.startswith("/"):
        return urldefrag(address).url
    return fallback


def back_to_card(request: HttpRequest, paper: Paper) -> HttpResponse:
    return HttpResponseRedirect(f"{way_back(request, paper.get_absolute_url())}#paper-{paper.pk}")


def explains_refusals(view: View) -> View:
    """Show a ValidationError's message, and hand back any prose that was not saved."""

    @wraps(view)
    def explaining(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            return view(request, **arguments)
        except ValidationError as error:
            problem, back = " ".join(error.messages), way_back(request, "/")
        if typed := request.POST.get("note") or request.POST.get("description"):
            context = {"problem": problem, "typed": typed, "back": back}
            return render(request, "not_saved.html", context, status=400)
        messages.error(request, problem)
        return HttpResponseRedirect(back)

    return explaining
