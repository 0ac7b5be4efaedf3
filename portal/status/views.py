from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from portal.accounts.requests import ReaderRequest
from portal.admin_pages import admin_page
from portal.status.alerts import update_alerts
from portal.status.jobs import check_failures, check_queues, retry_failures
from portal.status.mail import can_mail, check_mail, send_test_mail
from portal.status.papers import check_embeddings

for_administrators = permission_required("portal.change_alert", raise_exception=True)


@for_administrators
@require_safe
def status(request: HttpRequest) -> HttpResponse:
    others = [check_queues(), check_failures(), check_embeddings(), check_mail()]
    findings = sorted(update_alerts() + others, key=lambda finding: not finding.is_fault)
    context = {
        "title": "Status",
        "findings": findings,
        "faults": sum(finding.is_fault for finding in findings),
    }
    return admin_page(request, "admin/status.html", context)


@for_administrators
@require_POST
def retry(request: HttpRequest) -> HttpResponse:
    retry_failures()
    messages.success(request, "The tasks are queued. Any that fail again will show here.")
    return redirect("status")


@for_administrators
@require_POST
def try_mail(request: ReaderRequest) -> HttpResponse:
    address = request.user.email
    if not (address and can_mail()):
        messages.error(request, "A test needs a mail server, and an address on your account.")
        return redirect("status")
    try:
        send_test_mail(address)
    except OSError as error:
        remedy = "Check PAPERKIN_MAIL_URL and PAPERKIN_MAIL_FROM, and restart."
        messages.error(request, f"The test was not sent ({error}). {remedy}")
    else:
        messages.success(request, f"Sent to {address}. If it does not arrive, look under spam.")
    return redirect("status")
