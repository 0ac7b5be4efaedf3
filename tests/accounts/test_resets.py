import re

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth import get_user
from django.test import Client

from portal.accounts.links import sign_in_link
from portal.accounts.models import Reader
from portal.api.tokens import issue_token
from recommender.digest.feed import issue_feed
from recommender.digest.models import Frequency, Subscription

PASSWORD = "another quiet phrase"
NEW_PASSWORD = {"new_password1": PASSWORD, "new_password2": PASSWORD}


@pytest.fixture
def member(client, db, settings):
    settings.SENDS_MAIL = True
    member = Reader.objects.create_user("member", "member@example.org", "a long quiet phrase")
    client.force_login(member)
    return member


@pytest.fixture
def link(admin_client, member):
    page = admin_client.post(f"/admin/portal/reader/{member.pk}/reset/").text
    return re.search(r"http[^<]+/reset/[^<]+", page)[0]


def test_a_link_sets_the_password_once_and_leaves_nobody_signed_in(client, link):
    holder = Client()
    holder.post(link, NEW_PASSWORD)
    assert Reader.objects.get(username="member").check_password(PASSWORD)
    assert get_user(holder).is_anonymous and get_user(client).is_anonymous
    assert holder.get(link).status_code == 410


def test_a_link_is_logged_and_listed_for_the_reader(client, link):
    assert "resets the password" in LogEntry.objects.get().change_message
    assert "Made by admin" in client.get("/accounts/password/change/").text


def test_the_reader_is_told_even_if_someone_signed_in_before(link):
    Client().post(link, NEW_PASSWORD)
    for _ in range(2):
        page = Client().post(
            "/accounts/login/", {"login": "member", "password": PASSWORD}, follow=True
        )
        assert "through a link made by admin" in page.text


def test_staff_who_are_not_administrators_make_no_link(client, member, admin_user):
    Reader.objects.filter(pk=member.pk).update(is_staff=True)
    assert client.post(f"/admin/portal/reader/{admin_user.pk}/reset/").status_code == 403


def test_a_mailed_link_ignores_the_host_header(member, settings, mailoutbox):
    settings.SITE_URL = "https://papers.example.org"
    Client(headers={"Host": "localhost"}).post("/accounts/password/reset/", {"email": member.email})
    assert "https://papers.example.org/accounts/" in mailoutbox[0].body
    assert "localhost" not in mailoutbox[0].subject + mailoutbox[0].body


def test_what_deactivation_ends_stays_ended(admin_client, client, member, link, mailoutbox):
    Client().post("/accounts/password/reset/", {"email": member.email})
    mailed_link = re.search(r"http\S+", mailoutbox[0].body)[0]
    token, feed, entry = issue_token(member, "laptop"), issue_feed(member), sign_in_link(member)
    Subscription.objects.create(reader=member, frequency=Frequency.DAILY, address=member.email)
    shared = member.curated_lists.create(name="Classics")
    for change in ({}, {"is_active": "on"}):
        admin_client.post(
            f"/admin/portal/reader/{member.pk}/change/", {"username": "member", **change}
        )
        assert shared.name in admin_client.get("/lists/").text
    assert Reader.objects.get(pk=member.pk).is_active
    assert get_user(client).is_anonymous
    assert [Client().get(each).status_code for each in (link, entry, feed)] == [410, 410, 404]
    assert "password1" not in Client().get(mailed_link, follow=True).text
    bearer = Client(headers={"Authorization": f"Bearer {token}"})
    assert bearer.get("/api/v1/library/").status_code == 401
    assert not Subscription.objects.exists()
