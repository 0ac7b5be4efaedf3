import logging
import traceback
from smtplib import SMTPResponseException

from django.core.exceptions import DisallowedHost
from django.db import OperationalError
from django.http import HttpRequest

# Their messages describe the machine. Any other may quote a paper, a search or an address.
MACHINE_FAULTS = (ConnectionError, ImportError, MemoryError, OperationalError, TimeoutError)


def discreet_traceback(error: BaseException) -> str:
    """Where and what it was, without the values that its message may hold."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    summary = type(error).__name__
    if isinstance(error, MACHINE_FAULTS):
        summary += f": {error}"
    elif isinstance(error, SMTPResponseException):
        summary += f": {error.smtp_code}"
    elif isinstance(error, OSError) and error.strerror:
        summary += f": {error.strerror}"
    cause = f"{discreet_traceback(error.__cause__)}\n\n" if error.__cause__ else ""
    return f"{cause}Traceback (most recent call last):\n{frames}{summary}"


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
        if record.exc_info and record.exc_info[1]:
            record.exc_text, record.exc_info = discreet_traceback(record.exc_info[1]), None
        return True
