import os
from pathlib import Path
from urllib.parse import urlsplit

from portal.settings import environment
from portal.settings.storage import DATA_DIR, DEMO

DEBUG = environment.flag("PAPERKIN_DEBUG")
WEB_WORKERS = environment.count("PAPERKIN_WEB_WORKERS", min(os.cpu_count() or 1, 4))

# `serve` notes where it listens, so that links printed by other commands lead there too.
SERVED_URL_FILE = DATA_DIR / "served-url"
_served_url = SERVED_URL_FILE.read_text() if SERVED_URL_FILE.exists() else ""
PUBLIC_URL = environment.origin("PAPERKIN_URL")
SITE_URL = PUBLIC_URL or _served_url or "http://127.0.0.1:8000"

_site_host = urlsplit(SITE_URL).netloc.removesuffix(f":{urlsplit(SITE_URL).port}")
ALLOWED_HOSTS = [_site_host, "127.0.0.1", "localhost", "[::1]"]
CSRF_TRUSTED_ORIGINS = [SITE_URL]
if SITE_URL.startswith("https:"):
    # We speak plain HTTP, so a proxy is in front.
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    ALLAUTH_TRUSTED_PROXY_COUNT = 1
    SECURE_HSTS_SECONDS = 30 * 24 * 3600
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(SITE_URL).netloc
    # Monitors ask the server itself, past the proxy.
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    # HSTS for subdomains, and its preloading, would bind sites that are not ours to decide for.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
if DEMO:
    # Cookies ignore ports: with the usual names, the demo would sign you out of a real site.
    SESSION_COOKIE_NAME = "demo_sessionid"
    CSRF_COOKIE_NAME = "demo_csrftoken"

ROOT_URLCONF = "portal.urls"
TIME_ZONE = environment.time_zone("PAPERKIN_TIME_ZONE")

# A wheel carries templates and static files inside the package; a checkout has them at its top.
_package = Path(__file__).resolve().parent.parent
_assets = _package / "_assets" if (_package / "_assets").is_dir() else _package.parent

TEMPLATE_DIR = _assets / "templates"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [TEMPLATE_DIR],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["portal.templatetags.cards"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "portal.demo.context.demo",
            ],
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [_assets / "static"]
WHITENOISE_USE_FINDERS = True
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "portal.serving.static_files.HashedStorage"},
}

# Admin posts up to three fields for each of a curated list's 1,000 papers.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000
