import re

import pytest
from django.contrib.auth import get_user

from portal.accounts.models import Reader

PASSWORD = "a long quiet phrase"
NEW_PASSWORD = {"password1": "another quiet phrase", "password2": "another quiet phrase"}


@pytest.fixture
def member(db):
    return Reader.objects.create_user("member", "member@example.org", PASSWORD)


def sign_in(client, login="member", password=PASSWORD):
    return client.post("/accounts/login/", {"login": login, "password": password})


@pytest.mark.parametrize("login", ["member", "Member", "Member@Example.org"])
def test_sign_in_by_name_or_address(client, member, login):
    sign_in(client, login)
    assert get_user(client) == member


def test_guessing_is_cut_short(client, member):
    for _ in range(5):
        sign_in(client, password="wrong")
    assert "Too many failed" in sign_in(client).text


def test_pages_need_sign_in(client, db):
    assert client.get("/lists/").url == "/accounts/login/?next=/lists/"


def test_htmx_sends_the_whole_page_to_sign_in(client, db):
    headers = {"HX-Request": "true", "HX-Current-URL": "http://testserver/search/"}
    response = client.get("/lists/", headers=headers)
    assert response["HX-Redirect"] == "/accounts/login/?next=%2Fsearch%2F"


def test_admin_has_no_sign_in_form_of_its_own(client, admin_user):
    response = client.post("/admin/login/", {"username": "admin", "password": "password"})
    assert response.url.startswith("/accounts/login/")
    assert get_user(client).is_anonymous


def test_a_reader_is_refused_admin(reader_client):
    assert reader_client.get("/admin/", follow=True).status_code == 403


def test_only_a_post_signs_out(reader_client):
    reader_client.get("/accounts/logout/")
    assert get_user(reader_client).is_authenticated
    reader_client.post("/accounts/logout/")
    assert get_user(reader_client).is_anonymous


@pytest.mark.parametrize("is_open", [False, True])
def test_sign_up_works_only_where_it_was_opened(client, db, settings, is_open):
    settings.OPEN_SIGNUP = is_open
    client.post("/accounts/signup/", {"username": "newcomer", **NEW_PASSWORD})
    assert Reader.objects.exists() == is_open


def test_a_reader_changes_their_password(client, member):
    sign_in(client)
    client.post("/accounts/password/change/", {"oldpassword": PASSWORD, **NEW_PASSWORD})
    assert get_user(client).check_password(NEW_PASSWORD["password1"])


def test_reset_admits_that_there_is_no_mail(client, member, mailoutbox):
    response = client.post("/accounts/password/reset/", {"email": member.email})
    assert "does not send mail" in response.text
    assert not mailoutbox


def test_reset_by_mail(client, member, settings, mailoutbox):
    settings.SENDS_MAIL = True
    client.post("/accounts/password/reset/", {"email": member.email})
    link = re.search(r"http\S+", mailoutbox[0].body)[0]
    client.post(client.get(link).url, NEW_PASSWORD, follow=True)
    sign_in(client, password=NEW_PASSWORD["password1"])
    assert get_user(client) == member


def test_reset_does_not_admit_an_uninvited_reader(client, db, settings, mailoutbox):
    settings.SENDS_MAIL = True
    Reader.objects.create_user("imported", "imported@example.org")
    client.post("/accounts/password/reset/", {"email": "imported@example.org"})
    assert not mailoutbox


def test_guessing_at_admin_is_cut_short(client, admin_user):
    form = client.get("/admin/", follow=True).redirect_chain[-1][0]
    for password in [*["wrong"] * 5, "password"]:
        response = client.post(form, {"login": "admin", "password": password})
    assert "Too many failed" in response.text
    assert get_user(client).is_anonymous


def test_guessing_across_names_is_cut_short(client, member):
    for number in range(10):
        sign_in(client, f"reader{number}", "wrong")
    assert "Too many failed" in sign_in(client).text
