from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.http import HttpRequest

from portal.accounts.models import Reader


class AccountAdapter(DefaultAccountAdapter):
    error_messages = {
        **DefaultAccountAdapter.error_messages,
        "username_password_mismatch": "That name and password do not match.",
        "email_password_mismatch": "That address and password do not match.",
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return settings.OPEN_SIGNUP

    def get_reset_password_from_key_url(self, key: str) -> str:
        return settings.SITE_URL + urlsplit(str(super().get_reset_password_from_key_url(key))).path

    def send_password_reset_mail(self, user: Reader, email: str, context: dict[str, Any]) -> None:
        # A reset must not stand in for an invitation.
        if user.has_joined:
            super().send_password_reset_mail(user, email, context)
