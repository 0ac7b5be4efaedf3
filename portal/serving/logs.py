import logging

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest


class HideAddress(logging.Filter):
    """Name a request by its route: its address may hold a paper's id or a sign-in token."""

    def filter(self, record: logging.LogRecord) -> bool:
        request = getattr(record, "request", None)
        if not isinstance(request, HttpRequest):
            return True
        if record.exc_info and isinstance(record.exc_info[1], DisallowedHost):
            record.msg = "Refused a request for the host %r. If that is ours, set PAPERKIN_URL."
            record.args = (request.headers.get("Host"),)
            record.exc_info = None
        elif isinstance(record.args, tuple):
            route = f"/{request.resolver_match.route}" if request.resolver_match else "(no route)"
            logged_path = request.path.encode("unicode_escape").decode()
            record.args = tuple(route if part == logged_path else part for part in record.args)
        return True
