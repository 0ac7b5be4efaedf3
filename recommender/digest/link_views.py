"""Where the links in mail lead. Scanners fetch every link, so only a POST changes anything."""

from collections.abc import Callable
from functools import wraps

from django.contrib.auth.decorators import login_not_required
from django.core.signing import BadSignature
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt

from portal.accounts.models import Reader
from portal.papers.identifiers import find_papers
from portal.papers.models import Paper
from portal.ratings.models import Rating
from portal.ratings.writing import rate_paper
from recommender.digest.links import CONFIRM, RATE, UNSUBSCRIBE, SignedLink
from recommender.digest.models import Frequency
from recommender.digest.subscribing import awaits_confirmation, confirm_address, set_frequency
from tracking.impressions.recording import record_impression

PLACE = "digest"

View = Callable[..., HttpResponse]


def opened_by(link: SignedLink) -> Callable[[View], View]:
    """Call the view with the link's reader and details in place of its token."""

    def decorate(view: View) -> View:
        @login_not_required
        @wraps(view)
        def checked(request: HttpRequest, token: str) -> HttpResponse:
            try:
                reader, details = link.read(token)
            except BadSignature:
                return _link_is_spent(request)
            return view(request, reader, *details)

        return checked

    return decorate


@opened_by(CONFIRM)
def confirm(request: HttpRequest, reader: Reader, address: str) -> HttpResponse:
    if not awaits_confirmation(reader, address):
        return _link_is_spent(request)
    if request.method == "POST":
        confirm_address(reader, address)
    return render(request, "digest/confirm.html", {"reader": reader, "address": address})


@opened_by(RATE)
def rate(
    request: HttpRequest, reader: Reader, public_id: str, value: str, expert: str
) -> HttpResponse:
    named = find_papers([public_id]).values()
    if not (paper := Paper.objects.visible_to(reader).filter(pk__in=named).first()):
        return _link_is_spent(request)
    if request.method == "POST":
        with transaction.atomic():
            # Recorded now, so that it is the latest place to have shown the paper.
            record_impression(reader.pk, {paper.pk: (PLACE, expert)})
            rate_paper(reader, paper, Rating.Value(value))
    return render(request, "digest/rate.html", {"paper": paper, "value": value})


# Under RFC 8058 the mail program posts here, with no cookie.
@csrf_exempt
@opened_by(UNSUBSCRIBE)
def unsubscribe(request: HttpRequest, reader: Reader) -> HttpResponse:
    if request.method == "POST":
        set_frequency(reader, Frequency.NEVER)
    return render(request, "digest/unsubscribe.html")


def _link_is_spent(request: HttpRequest) -> HttpResponse:
    return render(request, "digest/link_spent.html", status=410)
