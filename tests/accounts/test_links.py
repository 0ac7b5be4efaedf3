from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.core.management import CommandError, call_command
from django.utils import timezone

from portal.accounts.links import first_run_link, sign_in_link
from portal.accounts.models import Invitation, Reader, SignInLink

PASSWORD = "a long quiet phrase"
PASSWORDS = {"password1": PASSWORD, "password2": PASSWORD}


def test_fetching_a_link_neither_signs_in_nor_spends_it(client, reader):
    link = sign_in_link(reader)
    assert client.get(link).status_code == 200
    assert get_user(client).is_anonymous
    assert client.post(link).url == "/"
    assert get_user(client) == reader


def test_a_link_works_once(client, reader):
    link = sign_in_link(reader)
    client.post(link)
    client.logout()
    assert client.post(link).status_code == 410


def test_a_link_expires(client, reader):
    link = sign_in_link(reader)
    SignInLink.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert client.post(link).status_code == 410


def test_the_database_does_not_hold_the_link(reader):
    token = sign_in_link(reader).split("/")[-2]
    assert token not in str(SignInLink.objects.values().get())


def test_a_deactivated_reader_cannot_use_a_link(client, reader):
    link = sign_in_link(reader)
    Reader.objects.update(is_active=False)
    assert client.post(link).status_code == 410


def test_a_locked_out_owner_chooses_a_new_password(client, admin_user, capsys, settings):
    call_command("login_link", "Admin")
    [link] = capsys.readouterr().out.splitlines()
    assert link.startswith(settings.SITE_URL)
    client.post(client.post(link, {"new_password": ""}).url, PASSWORDS)
    admin_user.refresh_from_db()
    assert admin_user.check_password(PASSWORD)


def test_login_link_reminds_the_owner_of_their_name(admin_user):
    with pytest.raises(CommandError, match="Administrators: admin"):
        call_command("login_link", "nobody")


def test_the_first_run_creates_one_administrator(client, db):
    first, second = first_run_link(), first_run_link()
    client.post(first, {"username": "owner", **PASSWORDS})
    assert get_user(client).is_superuser
    assert first_run_link() is None
    assert client.post(second, {"username": "late", **PASSWORDS}).status_code == 410


def test_an_invitation_admits_one_ordinary_reader(client, db):
    link = Invitation().issue()
    client.post(link, {"username": "newcomer", "is_superuser": "on", **PASSWORDS})
    assert (get_user(client).username, get_user(client).is_superuser) == ("newcomer", False)
    assert client.get(link).status_code == 410


def test_a_taken_name_does_not_spend_the_invitation(client, reader):
    response = client.post(Invitation().issue(), {"username": "READER", **PASSWORDS})
    assert "already signs in as READER" in response.text
    assert Invitation.objects.exists()


def test_an_invitation_admits_an_imported_reader_only_until_they_join(client, reader):
    first, second = Invitation(reader=reader).issue(), Invitation(reader=reader).issue()
    client.post(first, PASSWORDS)
    assert get_user(client) == reader
    assert client.post(second, PASSWORDS).status_code == 410
