from functools import partial
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.contrib.admin.models import ADDITION, LogEntry
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path

from portal.accounts.inviting import invite_all, mail_invitations
from portal.accounts.models import Invitation, Reader
from portal.accounts.outbox import mail_later, mailing_problem
from portal.accounts.roster import Roster, read_roster
from portal.admin_pages import admin_page

LARGEST_ROSTER = 500
MAILED_AT_ONCE = 20


class InvitationForm(forms.ModelForm[Invitation]):
    def clean(self) -> None:
        email = self.cleaned_data.get("email")
        holder = Reader.objects.filter(email__iexact=email).first() if email else None
        if holder and holder != self.cleaned_data.get("reader"):
            self.add_error("email", f"The reader {holder} already has this address.")


class RosterForm(forms.Form):
    roster = forms.CharField(
        label="E-mail addresses",
        help_text="Paste lines, a mail's To field or spreadsheet columns. Names are passed over.",
        widget=forms.Textarea(attrs={"autofocus": True}),
        max_length=200_000,
    )
    replace = forms.BooleanField(
        label="Replace the links of people who are already invited", required=False
    )

    def clean_roster(self) -> Roster:
        roster = read_roster(self.cleaned_data["roster"])
        if not roster.addresses:
            raise forms.ValidationError("There is no valid e-mail address in this text.")
        if (count := len(roster.addresses)) > LARGEST_ROSTER:
            raise forms.ValidationError(f"Invite up to {LARGEST_ROSTER} at a time, not {count}.")
        return roster


@admin.register(Invitation)
class InvitationAdmin(admin.ModelAdmin[Invitation]):
    form = InvitationForm
    fields = ["email", "reader"]
    autocomplete_fields = ["reader"]
    list_display = ["__str__", "expires_at", "mail"]
    list_select_related = ["reader"]
    add_form_template = "account/admin/invite_one.html"
    change_list_template = "account/admin/invitations.html"

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.invite_roster)
        return [path("roster/", view, name="invite_roster"), *super().get_urls()]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Invitation]:
        return super().get_queryset(request).filter(is_first_run=False)

    @admin.display(empty_value="")
    def mail(self, invitation: Invitation) -> str:
        return mailing_problem(invitation)

    def has_change_permission(self, request: HttpRequest, obj: Invitation | None = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Invitation, form: Any, change: bool) -> None:
        obj.issue()

    def response_add(
        self, request: HttpRequest, obj: Invitation, post_url_continue: str | None = None
    ) -> HttpResponse:
        if obj.email:
            # After the commit: a slow mail server must not hold the database's write lock.
            transaction.on_commit(partial(_mail, request, [obj]))
        context = {"title": str(obj), "invitation": obj}
        return admin_page(request, "admin/invitation_link.html", context)

    def invite_roster(self, request: HttpRequest) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = RosterForm(request.POST or None, label_suffix="")
        if not form.is_valid():
            return admin_page(
                request, "account/admin/roster.html", {"title": "Invite many", "form": form}
            )
        roster = form.cleaned_data["roster"]
        invitations, skipped = invite_all(roster.addresses, replace=form.cleaned_data["replace"])
        is_queued = settings.SENDS_MAIL and len(invitations) > MAILED_AT_ONCE
        if invitations:
            assert request.user.pk
            LogEntry.objects.log_actions(request.user.pk, invitations, ADDITION)
            if is_queued:
                mail_later(invitations)
            else:
                _mail(request, invitations)
        context = {
            "title": f"{len(invitations)} invited",
            "invitations": invitations,
            "is_queued": is_queued,
            "skipped": skipped + roster.skipped,
        }
        return admin_page(request, "account/admin/roster_links.html", context)


def _mail(request: HttpRequest, invitations: list[Invitation]) -> None:
    if not settings.SENDS_MAIL:
        return
    unmailed = {invitation.email for invitation in invitations}
    cause = "the mail server refused the address"
    try:
        for invitation in mail_invitations(invitations):
            unmailed.remove(invitation.email)
    except OSError as error:
        cause = str(error)
    if unmailed:
        addresses = ", ".join(sorted(unmailed))
        messages.warning(request, f"Mailing failed ({cause}). Send the link yourself: {addresses}")
    else:
        messages.success(request, "Each link was also mailed to its address.")
