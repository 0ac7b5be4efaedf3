from datetime import timedelta

import pytest
from django.core.mail import EmailMessage
from django.utils import timezone

from portal.papers.merging import merge_papers
from recommender.digest.models import SentPaper, Subscription
from recommender.digest.sending import send_digest, send_due_digests
from tests.offline import CLOSED_URL


def send_when_next_due():
    Subscription.objects.update(due_at=timezone.now())
    send_due_digests()


def test_a_digest_has_new_papers_in_text_and_html(mailbox, paper, publish):
    publish("Legged robots of the past", days_ago=90)
    send_due_digests()
    for kind in ("plain", "html"):
        assert f"https://papers.example.org{paper.get_absolute_url()}" in mailbox.body(kind)
        assert "of the past" not in mailbox.body(kind)


def test_no_paper_comes_twice(mailbox, paper, publish):
    send_due_digests()
    publish("Legged robots swim")
    send_when_next_due()
    assert "swim" in mailbox.body()
    assert "climb" not in mailbox.body()


def test_nothing_comes_before_it_is_due(mailbox, paper, publish):
    send_due_digests()
    publish("Legged robots swim")
    send_due_digests()
    assert len(mailbox.messages) == 1


def test_a_merged_paper_counts_as_sent(mailbox, paper, publish):
    send_due_digests()
    merge_papers(publish("Legged robots that climb"), paper)
    send_when_next_due()
    assert len(mailbox.messages) == 1


def test_an_inactive_reader_gets_none(mailbox, paper, reader):
    reader.is_active = False
    reader.save()
    send_due_digests()
    assert not mailbox.messages


def test_of_two_workers_one_sends(mailbox, paper, publish):
    first, second = Subscription.objects.get(), Subscription.objects.get()
    send_digest(first)
    publish("Legged robots swim")
    send_digest(second)
    assert len(mailbox.messages) == 1


def test_a_worker_that_dies_after_sending_does_not_send_again(mailbox, paper, monkeypatch):
    send = EmailMessage.send

    def send_and_die(message):
        send(message)
        raise SystemExit

    monkeypatch.setattr(EmailMessage, "send", send_and_die)
    with pytest.raises(SystemExit):
        send_due_digests()
    send_when_next_due()
    assert len(mailbox.messages) == 1


def test_a_message_that_was_never_acknowledged_is_not_sent_again(mailbox, paper):
    mailbox.on_data = lambda server: server.transport.abort() or "250 OK"
    send_due_digests()
    send_when_next_due()
    assert len(mailbox.messages) == 1


def test_a_refusal_loses_no_papers_however_long_it_lasts(mailbox, paper, monkeypatch):
    mailbox.on_data = lambda server: "451 Try later"
    send_due_digests()
    assert not Subscription.objects.due()
    mailbox.on_data = lambda server: "250 OK"
    later = timezone.now() + timedelta(days=20)
    monkeypatch.setattr(timezone, "now", lambda: later)
    send_due_digests()
    assert paper.title in mailbox.body()


def test_a_server_that_is_down_costs_no_papers(mailbox, paper, settings):
    settings.EMAIL_PORT = int(CLOSED_URL.rpartition(":")[2])
    send_due_digests()
    assert (SentPaper.objects.count(), Subscription.objects.get().failures) == (0, 1)


def test_a_bad_address_blocks_no_other_and_is_not_logged(
    mailbox, paper, subscribe, other_reader, caplog
):
    subscribe(other_reader)
    mailbox.refused.add("reader@example.org")
    send_due_digests()
    assert [message["To"] for message in mailbox.messages] == ["other@example.org"]
    assert "SMTPRecipientsRefused" in caplog.text
    assert "reader@example.org" not in caplog.text


def test_a_title_stays_text(mailbox, paper, publish):
    publish("Legged robots <script>&\r\nBcc: x@example.org")
    send_due_digests()
    assert "robots &lt;script&gt;&amp;" in mailbox.body("html")
    assert "robots <script>&" in mailbox.body()
    assert "Bcc" not in mailbox.messages[0]


def test_matches_of_follows_come_once_beside_the_best(mailbox, paper, publish, reader, monkeypatch):
    monkeypatch.setattr("recommender.digest.composing.BEST_PAPERS", 1)
    publish("Prime gaps", categories=["math.NT"])
    publish("Prime sieves", days_ago=25, categories=["math.NT"])
    for phrase in ("prime", "robots"):
        reader.follows.create(kind="phrase", text=phrase)
    send_due_digests()
    send_when_next_due()
    best, followed = mailbox.body().split("FROM WHAT YOU FOLLOW")
    assert (len(mailbox.messages), "climb" in best, "climb" in followed) == (1, True, False)
    assert ("Prime gaps" in followed, "Prime sieves" in followed) == (True, False)
