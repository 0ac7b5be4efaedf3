"""Warnings and errors go to standard error. There is no access log."""

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"hide_address": {"()": "portal.serving.logs.HideAddress"}},
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "formatter": "plain",
            "filters": ["hide_address"],
        }
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "django-q": {"level": "WARNING"},
        # It logs whole addresses, API keys included, at INFO.
        "httpx": {"level": "WARNING"},
    },
}
