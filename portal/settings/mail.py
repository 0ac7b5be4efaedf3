"""Mail is optional: without it, people hand links over themselves."""

from email.utils import parseaddr
from urllib.parse import unquote, urlsplit

from django.core.exceptions import ImproperlyConfigured

from portal.settings import environment

_PORTS = {"smtp": 25, "smtp+starttls": 587, "smtps": 465}

_url = environment.text("PAPERKIN_MAIL_URL")
SENDS_MAIL = bool(_url)

if SENDS_MAIL:
    _problem = "PAPERKIN_MAIL_URL must be smtps://, smtp+starttls:// or smtp://, then HOST[:PORT]."
    try:
        _server = urlsplit(_url)
        EMAIL_PORT = _server.port or _PORTS.get(_server.scheme)
    except ValueError:
        raise ImproperlyConfigured(_problem) from None
    if _server.scheme not in _PORTS or not _server.hostname:
        raise ImproperlyConfigured(_problem)
    EMAIL_HOST = _server.hostname
    EMAIL_HOST_USER = unquote(_server.username or "")
    EMAIL_HOST_PASSWORD = unquote(_server.password or "")
    EMAIL_USE_SSL = _server.scheme == "smtps"
    EMAIL_USE_TLS = _server.scheme == "smtp+starttls"
    EMAIL_TIMEOUT = 10
    DEFAULT_FROM_EMAIL = environment.text("PAPERKIN_MAIL_FROM")
    if "@" not in parseaddr(DEFAULT_FROM_EMAIL)[1]:
        raise ImproperlyConfigured(
            "PAPERKIN_MAIL_URL needs PAPERKIN_MAIL_FROM, the sender's address."
        )
