from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import URLPattern, path

from portal.accounts.deactivating import deactivate_reader
from portal.accounts.deleting import delete_reader
from portal.accounts.forms import ReaderForm
from portal.accounts.models import NOT_JOINED, Reader
from portal.accounts.requests import ReaderRequest
from portal.accounts.resetting import issue_reset_link
from portal.admin_pages import admin_page
from portal.deletion import DiscreetDeletionAdmin


class ReaderAdminForm(ReaderForm):
    class Meta:
        labels = {"username": "Name", "email": "E-mail address", "is_superuser": "Administrator"}
        help_texts = {
            "username": "Used to sign in, and by imports of activity.",
            "is_active": "Untick to end their sessions, tokens, feed and digest. "
            "Their history and lists stay.",
            "is_superuser": "May manage papers, lists, readers and thresholds.",
        }


@admin.register(Reader)
class ReaderAdmin(DiscreetDeletionAdmin[Reader]):
    form = ReaderAdminForm
    fields = [
        "username",
        "first_name",
        "last_name",
        "email",
        "is_active",
        "is_superuser",
        "is_curator",
    ]
    list_display = ["username", "email", "joined", "administrator", "is_curator", "is_active"]
    search_fields = ["username", "first_name", "last_name", "email"]
    change_form_template = "account/admin/reader.html"

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.make_reset_link)
        return [path("<int:reader_id>/reset/", view, name="make_reset_link"), *super().get_urls()]

    def make_reset_link(self, request: ReaderRequest, reader_id: int) -> HttpResponse:
        if not request.user.is_superuser:
            raise PermissionDenied
        reader = get_object_or_404(Reader.objects.exclude(NOT_JOINED), pk=reader_id, is_active=True)
        link = None
        if request.method == "POST":
            link = issue_reset_link(reader, request.user)
            self.log_change(request, reader, "Made a link that resets the password.")
        context = {"title": f"Reset the password of {reader}", "reader": reader, "link": link}
        template = "account/admin/reset_link.html"
        return admin_page(request, template, context)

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
            return ["is_active", "is_superuser", *(["email"] if obj and obj.email else [])]
        # Whoever sets a reader's address can reset their password, and so read their history.
        return ["email"] if obj and obj.has_joined else []

    def obstacles(self, request: HttpRequest, doomed: QuerySet[Reader]) -> list[str]:
        if any(reader == request.user for reader in doomed):
            return ["Your own account. Another administrator can delete it."]
        return []

    def save_model(self, request: HttpRequest, obj: Reader, form: Any, change: bool) -> None:
        obj.is_staff = obj.is_superuser or obj.is_curator
        obj.save()
        if "is_active" in form.changed_data and not obj.is_active:
            deactivate_reader(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Reader]) -> None:
        for reader in queryset:
            delete_reader(reader)
