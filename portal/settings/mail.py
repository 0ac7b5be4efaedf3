"""Mail is optional: without it, people hand links over themselves."""

from urllib.parse import unquote, urlsplit

from django.core.exceptions import ImproperlyConfigured

from portal.settings import environment

_PORTS = {"smtp": 25, "smtp+starttls": 587, "smtps": 465}

_url = environment.text("PAPERKIN_MAIL_URL")
SENDS_MAIL = bool(_url)

if SENDS_MAIL:
    _server = urlsplit(_url)
    if _server.scheme not in _PORTS or not _server.hostname:
        raise ImproperlyConfigured(
            "PAPERKIN_MAIL_URL must be smtps://, smtp+starttls:// or smtp://, then a host."
        )
    EMAIL_HOST = _server.hostname
    EMAIL_PORT = _server.port or _PORTS[_server.scheme]
    EMAIL_HOST_USER = unquote(_server.username or "")
    EMAIL_HOST_PASSWORD = unquote(_server.password or "")
    EMAIL_USE_SSL = _server.scheme == "smtps"
    EMAIL_USE_TLS = _server.scheme == "smtp+starttls"
    EMAIL_TIMEOUT = 10
    DEFAULT_FROM_EMAIL = environment.text("PAPERKIN_MAIL_FROM")
    if not DEFAULT_FROM_EMAIL:
        raise ImproperlyConfigured("PAPERKIN_MAIL_URL needs PAPERKIN_MAIL_FROM, the sender.")
