import re
import time

import pytest
from django.test import Client

from portal.papers.merging import merge_papers
from portal.ratings.models import Rating
from recommender.digest.models import Subscription
from recommender.digest.sending import send_due_digests
from tests.support import run_queued_jobs


@pytest.fixture
def good_link(mailbox, paper):
    send_due_digests()
    return re.search(r"Good: (\S+)", mailbox.body())[1]


def confirmation_link(mailbox):
    return re.search(r"\S+/digest/confirm/\S+", mailbox.body())[0]


def test_a_scanner_rates_nothing(good_link, paper):
    scanner = Client(enforce_csrf_checks=True)
    assert "Rate it good" in scanner.get(good_link).text
    scanner.post(good_link)
    assert not paper.ratings.exists()


def test_the_button_rates_credits_the_digest_and_signs_no_one_in(good_link, paper, client):
    client.post(good_link)
    assert paper.ratings.values_list("value", "credit__place").get() == ("good", "digest")
    assert client.get("/").status_code == 302


def test_a_rating_link_follows_a_merge(good_link, paper, publish, client):
    kept = publish("The same paper")
    merge_papers(kept, paper)
    client.post(good_link)
    assert Rating.objects.filter(paper=kept).exists()


def test_a_rating_link_expires(good_link, client, monkeypatch):
    later = time.time() + 31 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    assert client.post(good_link).status_code == 410


def test_a_link_is_good_for_nothing_else(good_link, client):
    assert client.post(good_link.replace("/rate/", "/unsubscribe/")).status_code == 410
    assert client.post(good_link.replace("/rate/", "/rate/x")).status_code == 410


def test_one_click_unsubscribes_and_a_visit_does_not(good_link, mailbox):
    link = re.search(rb"List-Unsubscribe:\s+<(\S+)>", mailbox.raw)[1].decode()
    assert link in mailbox.body()
    assert mailbox.messages[0]["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    program = Client(enforce_csrf_checks=True)
    program.get(link)
    assert Subscription.objects.get().frequency
    assert program.post(link, {"List-Unsubscribe": "One-Click"}).status_code == 200
    assert not Subscription.objects.get().frequency


def test_digests_start_once_the_address_is_confirmed(mailbox, paper, reader, reader_client):
    Subscription.objects.all().delete()
    reader_client.post("/digest/", {"frequency": 7, "address": "New@example.org"})
    link = confirmation_link(mailbox)
    Client().get(link)
    send_due_digests()
    assert len(mailbox.messages) == 1
    Client().post(link)
    run_queued_jobs()
    reader.refresh_from_db()
    assert reader.email == mailbox.messages[1]["To"] == "new@example.org"
    assert paper.title in mailbox.body()


def test_only_the_latest_address_can_be_confirmed(mailbox, reader_client):
    reader_client.post("/digest/", {"frequency": 1, "address": "typo@example.org"})
    link = confirmation_link(mailbox)
    reader_client.post("/digest/", {"frequency": 1, "address": "right@example.org"})
    assert reader_client.post(link).status_code == 410


def test_confirmations_cannot_flood_an_address(mailbox, reader_client):
    for _ in range(11):
        page = reader_client.post("/digest/", {"frequency": 1, "address": "a@example.org"})
    assert len(mailbox.messages) == 10
    assert "in an hour" in page.text


def test_a_refused_confirmation_is_reported(mailbox, reader_client):
    mailbox.refused.add("a@example.org")
    page = reader_client.post("/digest/", {"frequency": 1, "address": "a@example.org"})
    assert "did not take" in page.text


def test_a_site_without_mail_says_so(reader_client):
    assert "cannot send mail" in reader_client.get("/digest/").text
