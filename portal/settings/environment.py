"""Typed access to the environment. A value that makes no sense stops start-up."""

import os
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from django.core.exceptions import ImproperlyConfigured


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def flag(name: str) -> bool:
    value = text(name, "false").lower()
    if value not in {"1", "true", "yes", "0", "false", "no"}:
        raise ImproperlyConfigured(f"{name} must be true or false, not {value!r}.")
    return value in {"1", "true", "yes"}


def count(name: str, default: int) -> int:
    value = text(name, str(default))
    if not value.isdecimal() or int(value) < 1:
        raise ImproperlyConfigured(f"{name} must be a whole number above zero, not {value!r}.")
    return int(value)


def time_zone(name: str) -> str:
    value = text(name, "UTC")
    try:
        return ZoneInfo(value).key
    except (KeyError, ValueError, OSError):
        raise ImproperlyConfigured(f"{name} must be like Europe/Berlin, not {value!r}.") from None


def origin(name: str) -> str:
    """A site's address as browsers send it in the Origin header, or "" if it is not set."""
    if not (value := text(name)):
        return ""
    problem = f"{name} must be like https://papers.example.org, with no path, not {value!r}."
    try:
        url = urlsplit(value.lower().rstrip("/"))
        port = url.port
    except ValueError:
        raise ImproperlyConfigured(problem) from None
    usual_port = {"http": 80, "https": 443}.get(url.scheme)
    if not (usual_port and url.hostname) or any([url.path, url.query, url.fragment, url.username]):
        raise ImproperlyConfigured(problem)
    return url.geturl().removesuffix(f":{port}") if port == usual_port else url.geturl()
