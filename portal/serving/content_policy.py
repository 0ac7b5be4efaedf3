"""The Content Security Policy: a page runs, loads and posts to this site alone."""

from collections.abc import Callable
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse

POLICY = {
    "default-src": "'none'",
    "script-src": "'self'",
    "style-src": "'self'",
    # KaTeX sizes accents such as \vec with a style attribute.
    "style-src-attr": "'unsafe-inline'",
    # The API viewer's icons are data: addresses.
    "img-src": "'self' data:",
    "font-src": "'self'",
    "connect-src": "'self'",
    "base-uri": "'none'",
    "frame-ancestors": "'none'",
    "form-action": "'self'",
}
PAGES_THAT_LEAD_TO_THE_PROVIDER = {"account_login", "socialaccount_connections"}


def content_security_policy(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def respond(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        policy = POLICY | {"form-action": _form_targets(request)}
        response["Content-Security-Policy"] = "; ".join(map(" ".join, policy.items()))
        return response

    return respond


def _form_targets(request: HttpRequest) -> str:
    """Browsers hold every redirect that follows a form to this list too."""
    page = request.resolver_match and request.resolver_match.url_name
    if settings.OIDC_URL and page in PAGES_THAT_LEAD_TO_THE_PROVIDER:
        # A provider may pass the reader on to any other host, such as their university's.
        provider = urlsplit(settings.OIDC_URL)
        return f"'self' https: {provider.scheme}://{provider.netloc}"
    if page == "account_login" and request.GET.get("next", "").startswith("/out/"):
        # Signing in will end at a paper's publisher.
        return "'self' https: http:"
    return POLICY["form-action"]
