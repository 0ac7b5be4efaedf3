from allauth.core import ratelimit
from django.contrib import messages
from django.contrib.auth import logout
from django.http import HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST, require_safe

from portal.accounts.deleting import LastAdministrator, delete_reader, is_last_administrator
from portal.accounts.requests import ReaderRequest
from recommender.privacy.contributing import set_contributing
from recommender.privacy.exporting import export_reader
from recommender.privacy.forms import DeletionForm


@require_safe
def privacy(request: ReaderRequest) -> HttpResponse:
    return render(request, "privacy/page.html")


@require_POST
def contribute(request: ReaderRequest) -> HttpResponse:
    set_contributing(request.user, request.POST.get("contributes") == "on")
    return redirect("privacy")


@require_safe
def download(request: ReaderRequest) -> StreamingHttpResponse:
    response = StreamingHttpResponse(export_reader(request.user), content_type="application/json")
    name = f"paperkin-{request.user.username}-{timezone.localdate()}.json"
    response["Content-Disposition"] = str(content_disposition_header(True, name))
    return response


@sensitive_post_parameters()
def delete_account(request: ReaderRequest) -> HttpResponse:
    reader = request.user
    form = DeletionForm(reader, request.POST if request.method == "POST" else None)
    if form.is_bound and not ratelimit.consume(request, action="reauthenticate"):
        return render(request, "privacy/too_many_attempts.html", status=429)
    if form.is_valid():
        try:
            delete_reader(reader)
        except LastAdministrator:
            return redirect("delete-account")
        logout(request)
        messages.success(request, "Your account and its data have been deleted.")
        return redirect("account_login")
    context = {"form": form, "is_last_administrator": is_last_administrator(reader)}
    return render(request, "privacy/delete.html", context)
