"""Signing in through an OpenID Connect provider.

An address never leads into an account that is in use, since readers may type any address here.
Such a reader connects the provider while signed in.
"""

from collections.abc import Callable
from urllib.parse import urlsplit

from allauth.account.adapter import get_adapter
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from portal.accounts.models import Invitation, Reader
from portal.accounts.signing_up import domain_of


class Refusal(Exception):
    """Its message tells the person what to do."""


class ProviderAdapter(DefaultSocialAccountAdapter):
    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        if sociallogin.is_existing or sociallogin.state.get("process") == "connect":
            return
        try:
            with transaction.atomic():
                sociallogin.connect(request, _admit(sociallogin))
        except Refusal as refusal:
            raise ImmediateHttpResponse(_failure(request, str(refusal), 403)) from None


def provider_view(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @login_not_required
    def respond(request: HttpRequest, provider_id: str) -> HttpResponse:
        # allauth builds the address that the provider returns to from this header.
        request.META["HTTP_HOST"] = urlsplit(settings.SITE_URL).netloc
        try:
            return view(request, provider_id)
        except OSError:
            return _failure(request, "The provider cannot be reached. Try again later.", 503)

    return respond


def _admit(sociallogin: SocialLogin) -> Reader:
    verified = [claim.email.lower() for claim in sociallogin.email_addresses if claim.verified]
    if not verified:
        raise Refusal("The provider did not vouch for your e-mail address. Ask for an invitation.")
    address = verified[0]
    invitations = Invitation.unexpired().filter(email__iexact=address)
    invitation = next((each for each in invitations if each.is_open), None)
    reader = (invitation and invitation.reader) or Reader()
    if Reader.is_taken(address, other_than=reader):
        raise Refusal(
            f"A reader here already has the address {address}. If that is you, sign in with "
            "your password, then connect the provider under “Change password”."
        )
    is_welcome = settings.OPEN_SIGNUP or domain_of(address) in settings.OIDC_DOMAINS
    if not (invitation.use_up() if invitation else is_welcome):
        raise Refusal(f"Joining is by invitation. Ask whoever runs this site to invite {address}.")
    if not reader.pk:
        # A name with an @ could be another reader's address.
        names = [name.partition("@")[0] for name in (sociallogin.user.username, address)]
        reader.username = get_adapter().generate_unique_username([*names, "reader"])
        reader.set_unusable_password()
        sociallogin.state["next"] = reverse("welcome")
    reader.email = address
    reader.save()
    return reader


def _failure(request: HttpRequest, reason: str, status: int) -> HttpResponse:
    template = "socialaccount/authentication_error.html"
    return render(request, template, {"reason": reason}, status=status)
