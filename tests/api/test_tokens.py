import re

from django.test import Client
from django.urls import reverse

from portal.api.models import Token
from portal.api.tokens import issue_token


def test_a_token_is_shown_once_and_stored_hashed(reader_client, caller):
    page = reader_client.post(reverse("api-tokens"), {"name": "laptop"})
    secret = re.search(r"paperkin_[\w-]{43}", page.text)[0]
    assert caller(secret).get("").json()["reader"] == "reader"
    assert secret not in reader_client.get(reverse("api-tokens")).text
    assert secret not in str(Token.objects.values().get())


def test_reloading_makes_no_second_token(reader_client):
    for _ in range(2):
        page = reader_client.post(reverse("api-tokens"), {"name": "laptop"})
    assert "already have a token" in page.text
    assert Token.objects.count() == 1


def test_a_revoked_token_fails(reader_client, owner):
    reader_client.post(reverse("api-token-revoke", args=[Token.objects.get().pk]))
    assert owner.get("").status_code == 401


def test_another_readers_token_is_neither_shown_nor_revoked(reader_client, other_reader):
    issue_token(other_reader, "their laptop")
    revoke = reverse("api-token-revoke", args=[Token.objects.get().pk])
    assert reader_client.post(revoke).status_code == 404
    assert "their laptop" not in reader_client.get(reverse("api-tokens")).text


def test_an_inactive_readers_token_fails(reader, owner):
    reader.is_active = False
    reader.save()
    assert owner.get("").status_code == 401


def test_a_token_opens_no_page(owner):
    assert owner.client.get(reverse("api-tokens")).status_code == 302


def test_a_session_writes_only_with_the_csrf_token(reader):
    client = Client(enforce_csrf_checks=True)
    client.force_login(reader)
    client.get(reverse("api-reference"))
    request = {"path": "/api/v1/lists/", "data": {"name": "A"}, "content_type": "application/json"}
    assert client.post(**request).status_code == 403
    headers = {"X-CSRFToken": client.cookies["csrftoken"].value}
    assert client.post(**request, headers=headers).status_code == 201
