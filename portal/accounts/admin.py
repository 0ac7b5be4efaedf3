from functools import partial
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from portal.accounts.deleting import delete_reader
from portal.accounts.forms import ReaderForm
from portal.accounts.links import mail_invitation
from portal.accounts.models import Invitation, Reader
from portal.deletion import DiscreetDeletionAdmin


class ReaderAdminForm(ReaderForm):
    class Meta:
        labels = {"username": "Name", "email": "E-mail address", "is_superuser": "Administrator"}
        help_texts = {
            "username": "Used to sign in, and by imports of activity.",
            "is_active": "Untick to lock the reader out and keep their history.",
            "is_superuser": "May manage papers, lists, readers and thresholds.",
        }


@admin.register(Reader)
class ReaderAdmin(DiscreetDeletionAdmin[Reader]):
    form = ReaderAdminForm
    fields = ["username", "first_name", "last_name", "email", "is_active", "is_superuser"]
    list_display = ["username", "email", "joined", "administrator", "is_active"]
    search_fields = ["username", "first_name", "last_name", "email"]

    @admin.display(boolean=True)
    def joined(self, reader: Reader) -> bool:
        return reader.has_joined

    @admin.display(boolean=True, ordering="is_superuser")
    def administrator(self, reader: Reader) -> bool:
        return reader.is_superuser

    def has_add_permission(self, request: HttpRequest) -> bool:
        """Readers are invited, so that only they know their passwords."""
        return False

    def get_readonly_fields(self, request: HttpRequest, obj: Reader | None = None) -> list[str]:
        # Nobody can lock themselves out, so the site always keeps an administrator.
        if obj == request.user:
            return ["email", "is_active", "is_superuser"]
        # Whoever sets a reader's address can reset their password, and so read their history.
        return ["email"] if obj and obj.has_joined else []

    def obstacles(self, request: HttpRequest, doomed: QuerySet[Reader]) -> list[str]:
        if any(reader == request.user for reader in doomed):
            return ["Your own account. Another administrator can delete it."]
        return []

    def save_model(self, request: HttpRequest, obj: Reader, form: Any, change: bool) -> None:
        obj.is_staff = obj.is_superuser
        obj.save()

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Reader]) -> None:
        for reader in queryset:
            delete_reader(reader)


class InvitationForm(forms.ModelForm[Invitation]):
    def clean(self) -> None:
        email = self.cleaned_data.get("email")
        holder = Reader.objects.filter(email__iexact=email).first() if email else None
        if holder and holder != self.cleaned_data.get("reader"):
            self.add_error("email", f"The reader {holder} already has this address.")


@admin.register(Invitation)
class InvitationAdmin(admin.ModelAdmin[Invitation]):
    form = InvitationForm
    fields = ["email", "reader"]
    autocomplete_fields = ["reader"]
    list_display = ["__str__", "expires_at"]
    list_select_related = ["reader"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Invitation]:
        return super().get_queryset(request).filter(is_first_run=False)

    def has_change_permission(self, request: HttpRequest, obj: Invitation | None = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Invitation, form: Any, change: bool) -> None:
        obj.issue()

    def response_add(
        self, request: HttpRequest, obj: Invitation, post_url_continue: str | None = None
    ) -> HttpResponse:
        if settings.SENDS_MAIL and obj.email:
            # After the commit: a slow mail server must not hold the database's write lock.
            transaction.on_commit(partial(self._mail, request, obj))
        context = {**self.admin_site.each_context(request), "title": str(obj), "invitation": obj}
        return TemplateResponse(request, "admin/invitation_link.html", context)

    def _mail(self, request: HttpRequest, invitation: Invitation) -> None:
        try:
            mail_invitation(invitation)
        except OSError as error:
            messages.warning(request, f"Mailing failed ({error}). Send the link yourself.")
        else:
            messages.success(request, f"The link was mailed to {invitation.email}.")
