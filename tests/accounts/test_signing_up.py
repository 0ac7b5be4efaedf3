import re

import pytest

from portal.accounts.models import Reader

SIGN_UP = "/accounts/signup/"
PASSWORDS = {"password1": "a long quiet phrase", "password2": "a long quiet phrase"}


@pytest.fixture(autouse=True)
def _one_domain(db, settings):
    settings.SENDS_MAIL, settings.SIGNUP_DOMAINS = True, ["example.org"]


def test_a_newcomer_joins_with_the_address_that_they_proved(client, mailoutbox):
    page = client.post(SIGN_UP, {"email": "New@Example.org", "username": "new", **PASSWORDS})
    assert not Reader.objects.exists() and "/join/" not in page.text
    link = re.search(r"http\S+/join/\S+", mailoutbox[0].body)[0]
    client.post(link, {"username": "new", "email": "another@example.org", **PASSWORDS})
    assert Reader.objects.get().email == "new@example.org"


@pytest.mark.parametrize("domain", ["notexample.org", "example.org.example.com", "a.example.org"])
def test_other_domains_are_refused(client, mailoutbox, domain):
    assert "Use an address at" in client.post(SIGN_UP, {"email": f"new@{domain}"}).text
    assert not mailoutbox


def test_the_page_does_not_tell_who_is_a_reader(client, mailoutbox):
    Reader.objects.create_user("left", "left@example.org", is_active=False)
    assert "Check your mail" in client.post(SIGN_UP, {"email": "left@example.org"}).text
    assert not mailoutbox


def test_a_mailbox_cannot_be_flooded(client, mailoutbox):
    for _ in range(5):
        client.post(SIGN_UP, {"email": "new@example.org"})
    assert len(mailoutbox) == 3
