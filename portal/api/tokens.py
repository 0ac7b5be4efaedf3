"""Issuing personal tokens, and recognising them."""

import secrets

from django.utils import timezone
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed

from portal.accounts.models import Reader, hash_token
from portal.api.models import Token

# Lets people and secret scanners tell what a leaked token opens.
PREFIX = "paperkin_"


def issue_token(reader: Reader, name: str) -> str:
    """The new token's secret, which cannot be had again."""
    secret = PREFIX + secrets.token_urlsafe(32)
    Token.objects.create(reader=reader, name=name, secret_hash=hash_token(secret))
    return secret


class BearerAuthentication(TokenAuthentication):
    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[Reader, Token]:
        tokens = Token.objects.filter(secret_hash=hash_token(key), reader__is_active=True)
        token = tokens.select_related("reader").first()
        if token is None:
            raise AuthenticationFailed("This token is unknown or has been revoked.")
        if token.last_used_on != (today := timezone.localdate()):
            Token.objects.filter(pk=token.pk).update(last_used_on=today)
        return token.reader, token
