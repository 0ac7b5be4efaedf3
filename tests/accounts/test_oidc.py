from urllib.parse import quote

import httpx
import pytest
from django.contrib.auth import get_user

from portal.accounts.deactivating import deactivate_reader
from portal.accounts.models import Invitation, Reader
from tests.accounts.provider import CLIENT_ID, SECRET, running_provider
from tests.offline import CLOSED_URL

LOGIN = "/accounts/oidc/login/"


def use_provider(settings, url):
    app = {"provider_id": settings.OIDC_PROVIDER_ID, "client_id": CLIENT_ID, "secret": SECRET}
    app["settings"] = {"server_url": url}
    settings.SOCIALACCOUNT_PROVIDERS = {"openid_connect": {"APPS": [app]}}


@pytest.fixture(autouse=True)
def provider(db, settings):
    with running_provider() as provider:
        use_provider(settings, provider.url)
        settings.OIDC_DOMAINS = ["example.org"]
        yield provider


def sign_in(client, process="login"):
    authorization = client.post(f"{LOGIN}?process={process}").url
    return client.get(httpx.get(authorization).headers["Location"])


def test_a_listed_domain_admits_a_newcomer_who_can_return(client):
    assert "welcome" in sign_in(client).url
    client.logout()
    sign_in(client)
    assert get_user(client) == Reader.objects.get(username="new", email="new@example.org")


@pytest.mark.parametrize(
    "claim", [{"email_verified": False}, {"email_verified": "false"}, {"email": "a@example.com"}]
)
def test_other_strangers_stay_out(client, provider, claim):
    provider.person |= claim
    assert sign_in(client).status_code == 403
    assert not Reader.objects.exists()


@pytest.mark.parametrize("verified", [False, True])
def test_an_invitation_admits_its_verified_address(client, provider, reader, verified):
    provider.person |= {"email": "guest@example.com", "email_verified": verified}
    Invitation(email="guest@example.com", reader=reader).issue()
    sign_in(client)
    assert (get_user(client) == reader) == verified
    assert Invitation.objects.exists() != verified


@pytest.mark.parametrize("verified", [False, True])
def test_an_address_never_opens_an_existing_account(client, provider, verified):
    Reader.objects.create_user("member", "new@example.org", "a long quiet phrase")
    provider.person["email_verified"] = verified
    assert sign_in(client).status_code == 403
    assert get_user(client).is_anonymous


def test_a_reader_connects_while_signed_in(reader_client, reader):
    assert "New@example.org" in reader_client.get(sign_in(reader_client, "connect").url).text
    reader_client.logout()
    sign_in(reader_client)
    assert get_user(reader_client) == reader


def test_a_stranger_cannot_connect(client):
    sign_in(client, "connect")
    assert get_user(client).is_anonymous and not Reader.objects.exists()


def test_a_deactivated_reader_stays_out(client):
    sign_in(client)
    deactivate_reader(Reader.objects.get())
    assert sign_in(client).url == "/accounts/inactive/"


def test_the_provider_returns_to_the_configured_address(client, settings):
    response = client.post(LOGIN, headers={"Host": "localhost"})
    assert quote(f"{settings.SITE_URL}/accounts/oidc/callback/", safe="") in response.url


def test_a_provider_that_is_down_is_named(client, settings):
    use_provider(settings, CLOSED_URL)
    assert "cannot be reached" in client.post(LOGIN).text
