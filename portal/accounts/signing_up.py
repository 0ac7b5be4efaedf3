"""Joining uninvited. Where domains are set, a newcomer has an invitation mailed to themselves."""

from allauth.account import views as allauth_views
from allauth.core import ratelimit
from django import forms
from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from portal.accounts.inviting import mail_invitations
from portal.accounts.models import Invitation, Reader


def domain_of(address: str) -> str:
    return address.rpartition("@")[2]


class AddressForm(forms.Form):
    email = forms.EmailField(label="E-mail address", max_length=254)

    def clean_email(self) -> str:
        address: str = self.cleaned_data["email"].lower()
        if domain_of(address) not in settings.SIGNUP_DOMAINS:
            domains = " or ".join(settings.SIGNUP_DOMAINS)
            raise forms.ValidationError(f"Use an address at {domains}, or ask for an invitation.")
        return address


@login_not_required
def sign_up(request: HttpRequest) -> HttpResponse:
    if not settings.SIGNUP_DOMAINS:
        response: HttpResponse = allauth_views.signup(request)
        return response
    form = AddressForm(request.POST or None)
    if form.is_valid():
        address = form.cleaned_data["email"]
        if not ratelimit.consume(request, action="request_invitation", key=address):
            form.add_error(None, "Too many requests. Check your mail, or try again in an hour.")
        # A reader's address gets the same page, which so does not tell who reads here.
        elif Reader.is_taken(address, other_than=Reader()) or _mail_invitation(address):
            return render(request, "account/signup_mailed.html", {"address": address})
        else:
            form.add_error(None, "The message could not be sent. Check the address, or try later.")
    context = {"form": form, "domains": settings.SIGNUP_DOMAINS}
    return render(request, "account/signup_by_address.html", context)


def _mail_invitation(address: str) -> bool:
    invitation = Invitation(email=address, is_self_requested=True)
    invitation.issue()
    try:
        is_mailed = invitation in list(mail_invitations([invitation]))
    except OSError:
        is_mailed = False
    if not is_mailed:
        invitation.delete()
    return is_mailed
