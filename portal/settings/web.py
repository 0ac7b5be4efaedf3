from pathlib import Path

from portal.settings import environment
from portal.settings.storage import DATA_DIR

DEBUG = environment.flag("PAPERKIN_DEBUG")
DEMO = environment.flag("PAPERKIN_DEMO")
SITE_URL = environment.text("PAPERKIN_URL", "http://127.0.0.1:8000").rstrip("/")
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]"]
ROOT_URLCONF = "portal.urls"
TIME_ZONE = environment.text("PAPERKIN_TIME_ZONE", "UTC")

# A wheel carries templates and static files inside the package; a checkout has them at its top.
_package = Path(__file__).resolve().parent.parent
_assets = _package / "_assets" if (_package / "_assets").is_dir() else _package.parent

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_assets / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "portal.demo.context.demo",
            ]
        },
    }
]

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [_assets / "static"]
WHITENOISE_USE_FINDERS = True
