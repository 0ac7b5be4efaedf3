import re

import pytest
from django.contrib import admin
from django.urls import reverse

from portal.accounts.models import Invitation, Reader
from portal.papers.models import Paper
from portal.ratings.models import Rating
from tests.support import make_paper

INVITE = "/admin/portal/invitation/add/"


def test_every_admin_page_opens(admin_client):
    for model in admin.site._registry:
        page = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        assert admin_client.get(page, follow=True).status_code == 200


def test_libraries_pages_are_hidden(admin_client):
    assert not re.search("/admin/(auth|account|django_q)/", admin_client.get("/admin/").text)


def test_an_invitation_shows_a_working_link(admin_client, client, reader):
    page = admin_client.post(INVITE, {"reader": reader.pk}).text
    link = re.search(r"http[^<]+/join/[^<]+", page)[0]
    assert "<strong>reader</strong>" in client.get(link).text


def test_a_reader_who_has_joined_cannot_be_given_away(admin_client, admin_user):
    admin_client.post(INVITE, {"reader": admin_user.pk})
    assert not Invitation.objects.exists()


@pytest.mark.parametrize("sends_mail", [False, True])
def test_an_invitation_is_mailed_where_there_is_mail(
    admin_client, settings, mailoutbox, django_capture_on_commit_callbacks, sends_mail
):
    settings.SENDS_MAIL = sends_mail
    with django_capture_on_commit_callbacks(execute=True):
        admin_client.post(INVITE, {"email": "newcomer@example.org"})
    assert any("/accounts/join/" in mail.body for mail in mailoutbox) == sends_mail


def test_one_tick_makes_an_administrator(admin_client, reader):
    form = {"username": "reader", "is_active": "on", "is_superuser": "on"}
    admin_client.post(f"/admin/portal/reader/{reader.pk}/change/", form)
    assert Reader.objects.filter(pk=reader.pk, is_staff=True, is_superuser=True).exists()


def test_administrators_cannot_lock_themselves_out(admin_client, admin_user):
    admin_client.post(f"/admin/portal/reader/{admin_user.pk}/change/", {"username": "admin"})
    admin_client.post(f"/admin/portal/reader/{admin_user.pk}/delete/", {"post": "yes"})
    assert Reader.objects.filter(is_active=True, is_superuser=True).exists()


def test_deleting_a_reader_takes_their_private_papers_and_shows_none(admin_client, reader):
    Rating.objects.create(reader=reader, paper=make_paper("Rated"), value="good")
    make_paper("Draft", private_to=reader)
    page = f"/admin/portal/reader/{reader.pk}/delete/"
    assert not re.search("Rated|Rating|Draft", admin_client.get(page).text)
    admin_client.post(page, {"post": "yes"})
    assert [paper.title for paper in Paper.objects.all()] == ["Rated"]
