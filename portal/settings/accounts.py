import re
from hashlib import sha256
from typing import cast
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from django.core.validators import DomainNameValidator

from portal.settings import environment
from portal.settings.mail import SENDS_MAIL


def _domains(name: str) -> list[str]:
    domains = [
        word.lstrip("@") for word in environment.text(name).lower().replace(",", " ").split()
    ]
    pattern = cast("re.Pattern[str]", DomainNameValidator().regex)
    if not all(pattern.match(domain) for domain in domains):
        raise ImproperlyConfigured(f"{name} must be like example.org,cs.example.org.")
    return domains


AUTH_USER_MODEL = "portal.Reader"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
OPEN_SIGNUP = environment.flag("PAPERKIN_OPEN_SIGNUP")
SIGNUP_DOMAINS = _domains("PAPERKIN_SIGNUP_DOMAINS")
if SIGNUP_DOMAINS and not SENDS_MAIL:
    raise ImproperlyConfigured(
        "PAPERKIN_SIGNUP_DOMAINS needs PAPERKIN_MAIL_URL, to verify addresses."
    )
if SIGNUP_DOMAINS and OPEN_SIGNUP:
    raise ImproperlyConfigured("Set PAPERKIN_SIGNUP_DOMAINS or PAPERKIN_OPEN_SIGNUP, not both.")

_validation = "django.contrib.auth.password_validation"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"{_validation}.MinimumLengthValidator", "OPTIONS": {"min_length": 10}},
    {"NAME": f"{_validation}.CommonPasswordValidator"},
    {"NAME": f"{_validation}.UserAttributeSimilarityValidator"},
]

ACCOUNT_ADAPTER = "portal.accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {"login": "portal.accounts.forms.SignInForm"}
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*", "password2*"]
ACCOUNT_SIGNUP_REDIRECT_URL = "welcome"
ACCOUNT_RATE_LIMITS = {"manage_email": "10/h/user", "request_invitation": "60/h/ip,3/h/key"}
ACCOUNT_PASSWORD_RESET_TOKEN_GENERATOR = "portal.accounts.resetting.MailedResetTokens"
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGOUT_REDIRECT_URL = LOGIN_URL
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = "Paperkin: "

OIDC_URL = environment.text("PAPERKIN_OIDC_URL").rstrip("/")
OIDC_DOMAINS = _domains("PAPERKIN_OIDC_DOMAINS")
# Two providers may give different people the same id, so a connection holds for one provider.
OIDC_PROVIDER_ID = sha256(OIDC_URL.encode()).hexdigest()[:16]
SOCIALACCOUNT_ADAPTER = "portal.accounts.oidc.ProviderAdapter"
if OIDC_URL:
    _provider = urlsplit(OIDC_URL)
    _is_local = _provider.scheme == "http" and _provider.hostname in {"127.0.0.1", "localhost"}
    if not (_is_local or (_provider.scheme == "https" and _provider.hostname)):
        raise ImproperlyConfigured("PAPERKIN_OIDC_URL must be the provider's https:// address.")
    _client = {
        "provider_id": OIDC_PROVIDER_ID,
        "name": environment.text("PAPERKIN_OIDC_NAME", str(_provider.hostname)),
        "client_id": environment.text("PAPERKIN_OIDC_CLIENT_ID"),
        "secret": environment.text("PAPERKIN_OIDC_CLIENT_SECRET"),
        "settings": {"server_url": OIDC_URL, "oauth_pkce_enabled": True},
    }
    if not (_client["client_id"] and _client["secret"]):
        raise ImproperlyConfigured(
            "PAPERKIN_OIDC_URL needs PAPERKIN_OIDC_CLIENT_ID and PAPERKIN_OIDC_CLIENT_SECRET."
        )
    SOCIALACCOUNT_PROVIDERS = {"openid_connect": {"APPS": [_client]}}

# Sign-in's rate limits count here, so every process must see the same cache.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "portal_cache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    }
}
