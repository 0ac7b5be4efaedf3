from allauth.account import views as allauth_views
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from portal.accounts.forms import JoinForm, NewPasswordForm
from portal.accounts.links import find_invitation
from portal.accounts.models import Reader, ResetLink, SignInLink


@login_not_required
@never_cache
def sign_in_by_link(request: HttpRequest, token: str) -> HttpResponse:
    link = SignInLink.find(token)
    if link is None or not link.reader.is_active:
        return _link_is_spent(request)
    reader = link.reader
    # Mail scanners and link previews fetch addresses, so only a POST uses the link up.
    if request.method != "POST":
        context = {"reader": reader, "submits_itself": settings.DEMO}
        return render(request, "account/sign_in_by_link.html", context)
    if not link.use_up():
        return _link_is_spent(request)
    wants_new_password = "new_password" in request.POST
    if wants_new_password:
        reader.set_unusable_password()
        reader.save(update_fields=["password"])
    login(request, reader)
    return redirect("account_set_password" if wants_new_password else settings.LOGIN_REDIRECT_URL)


@login_not_required
@never_cache
@sensitive_post_parameters()
def join(request: HttpRequest, token: str) -> HttpResponse:
    invitation = find_invitation(token)
    if invitation is None:
        return _link_is_spent(request)
    reader = invitation.reader or Reader(
        is_staff=invitation.is_first_run, is_superuser=invitation.is_first_run
    )
    form = JoinForm(
        request.POST or None, instance=reader, initial={"email": invitation.email or reader.email}
    )
    if invitation.is_self_requested:
        form.fix_address()
    if not form.is_valid():
        return render(request, "account/join.html", {"form": form, "invitation": invitation})
    form.save(commit=False)  # Hashing is slow: keep it out of the transaction.
    with transaction.atomic():
        if not invitation.use_up():
            return _link_is_spent(request)
        reader.save()
    login(request, reader)
    if invitation.is_first_run:
        return redirect("sources")
    # An imported reader already has a history to recommend from.
    return redirect(settings.LOGIN_REDIRECT_URL if invitation.reader else "welcome")


@login_not_required
def reset_password(request: HttpRequest) -> HttpResponse:
    if not settings.SENDS_MAIL:
        return render(request, "account/password_reset_without_mail.html")
    try:
        response: HttpResponse = allauth_views.password_reset(request)
    except OSError:
        context = {"mail_failed": True}
        return render(request, "account/password_reset_without_mail.html", context, status=503)
    return response


@login_not_required
@never_cache
@sensitive_post_parameters()
def reset_by_link(request: HttpRequest, token: str) -> HttpResponse:
    link = ResetLink.find(token)
    if link is None or not link.reader.is_active:
        return _link_is_spent(request)
    form = NewPasswordForm(link.reader, request.POST or None)
    if not form.is_valid():
        return render(request, "account/reset_by_link.html", {"form": form, "link": link})
    form.save(commit=False)
    with transaction.atomic():
        if not link.use_up():
            return _link_is_spent(request)
        # Sessions are tied to the password, so this ends them all.
        link.reader.save(update_fields=["password"])
    messages.success(request, f"The password is set. Sign in with it as {link.reader}.")
    return redirect("account_login")


def _link_is_spent(request: HttpRequest) -> HttpResponse:
    return render(request, "account/link_spent.html", status=410)
