"""The settings page, and the feed."""

from allauth.core import ratelimit
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from portal.accounts.models import hash_token
from portal.accounts.requests import ReaderRequest
from recommender.digest.feed import issue_feed, write_feed
from recommender.digest.forms import DigestForm
from recommender.digest.models import Feed, Frequency, Subscription
from recommender.digest.subscribing import propose_address, set_frequency


def digest_settings(request: ReaderRequest) -> HttpResponse:
    if request.method != "POST" or not settings.SENDS_MAIL:
        return _page(request)
    form = DigestForm(request.user, request.POST)
    if form.is_valid():
        set_frequency(request.user, form.cleaned_data["frequency"])
        if problem := _take_address(request, form.cleaned_data["address"]):
            form.add_error("address", problem)
        else:
            messages.success(request, "Saved.")
            return redirect("digest-settings")
    return _page(request, form=form)


@require_POST
def create_feed(request: ReaderRequest) -> HttpResponse:
    return _page(request, feed_address=issue_feed(request.user))


@require_POST
def revoke_feed(request: ReaderRequest) -> HttpResponse:
    Feed.objects.filter(reader=request.user).delete()
    messages.success(request, "The feed's address no longer works.")
    return redirect("digest-settings")


@login_not_required
@require_safe
def feed(request: HttpRequest, token: str) -> HttpResponse:
    feeds = Feed.objects.filter(reader__is_active=True).select_related("reader")
    document = write_feed(
        get_object_or_404(feeds, token_hash=hash_token(token)).reader, request.path
    )
    response = HttpResponse(content_type=document.content_type, headers={"X-Robots-Tag": "noindex"})
    document.write(response, "utf-8")
    return response


def _take_address(request: ReaderRequest, address: str) -> str:
    """Returns what went wrong, if anything."""
    subscription = Subscription.objects.filter(reader=request.user)
    if not address or subscription.filter(address=address).exists():
        subscription.update(unconfirmed_address="")
        return ""
    if address == request.user.email and subscription.filter(frequency=Frequency.NEVER).exists():
        return ""
    if not ratelimit.consume(request, action="manage_email"):
        return "You have asked for many links. Try again in an hour."
    try:
        propose_address(request.user, address)
    except (OSError, ValueError):
        return "The mail server did not take our message. Check the address, or try again later."
    return ""


def _page(request: ReaderRequest, **extra: object) -> HttpResponse:
    reader = request.user
    subscription = Subscription.objects.filter(reader=reader).first() or Subscription()
    address = subscription.unconfirmed_address or subscription.address or reader.email
    context = {
        "form": DigestForm(
            reader, initial={"frequency": subscription.frequency, "address": address}
        ),
        "subscription": subscription,
        "sends_mail": settings.SENDS_MAIL,
        "feed": Feed.objects.filter(reader=reader).first(),
    }
    return render(request, "digest/settings.html", context | extra)
