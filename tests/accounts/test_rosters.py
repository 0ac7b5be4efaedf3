import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from portal.accounts.models import Invitation, Reader
from portal.accounts.outbox import mail_waiting
from portal.accounts.roster import read_roster
from tests.support import run_queued_jobs

ROSTER = "/admin/portal/invitation/roster/"
LONG_ROSTER = {"roster": " ".join(f"r{n}@example.org" for n in range(21))}


def links_in(response):
    return re.findall(r"http\S+/join/\S+", response.text)


@pytest.mark.parametrize(
    "text",
    [
        "a@example.org\r\n\r\no'b@example.org\n",
        "A@Example.org, o'b@example.org.",
        '"Author, A." <a@example.org>; B. Author <o\'b@example.org>',
        "Lab roster\nName\tE-mail\nA. Author\ta@example.org\t2024\nB\to'b@example.org\t",
        '\ufeff"A";"a@example.org"\n"B";"mailto:o\'b@example.org"',
    ],
)
def test_a_roster_is_read_as_people_paste_it(text):
    assert read_roster(text).addresses == ["a@example.org", "o'b@example.org"]


@given(st.text(alphabet="ab@.org,<> \n\"'"))
def test_what_was_found_is_found_again(text):
    found = read_roster(text).addresses
    assert read_roster("\n".join(found)).addresses == found


def test_all_that_is_left_out_is_reported(admin_client, admin_user):
    Invitation(email="Awaited@example.org").issue()
    roster = f"new@example.org, NEW@example.org\n{admin_user.email}\nawaited@example.org\nx@y\nName"
    response = admin_client.post(ROSTER, {"roster": roster})
    assert len(links_in(response)) == 1
    for reason in [
        "more than once",
        "Already a reader",
        "Already invited",
        "Not a valid",
        "No add",
    ]:
        assert reason in response.text


def test_a_lost_link_can_be_replaced(admin_client, client):
    form = {"roster": "new@example.org", "replace": "on"}
    old, new = (links_in(admin_client.post(ROSTER, form))[0] for _ in range(2))
    assert (client.get(old).status_code, client.get(new).status_code) == (410, 200)


def test_an_imported_reader_is_invited_to_their_history(admin_client):
    imported = Reader.objects.create_user("imported", "imported@example.org")
    admin_client.post(ROSTER, {"roster": imported.email})
    assert Invitation.objects.get().reader == imported


def test_a_refused_address_does_not_stop_the_others(admin_client, mailbox):
    mailbox.refused.add("a@example.org")
    response = admin_client.post(ROSTER, {"roster": "a@example.org b@example.org"})
    assert "Send the link yourself: a@example.org<" in response.text
    assert links_in(response)[1] in mailbox.body()
    assert links_in(response)[1].startswith("https://papers.example.org/")


@pytest.mark.parametrize(("size", "invited"), [(500, 500), (501, 0)])
def test_the_largest_roster(admin_client, django_assert_max_num_queries, size, invited):
    with django_assert_max_num_queries(30):
        admin_client.post(ROSTER, {"roster": " ".join(f"r{n}@example.org" for n in range(size))})
    assert Invitation.objects.count() == invited


@pytest.mark.django_db(transaction=True)
def test_the_worker_mails_a_long_roster(admin_client, client, mailbox):
    mailbox.refused.add("r3@example.org")
    assert not links_in(admin_client.post(ROSTER, LONG_ROSTER))
    assert not mailbox.messages
    run_queued_jobs()
    assert len(mailbox.messages) == 20
    assert client.get(re.search(r"/accounts/join/\S+", mailbox.body())[0]).status_code == 200
    assert admin_client.get("/admin/portal/invitation/").text.count("was refused") == 1


def test_a_long_roster_resumes_after_the_mail_server_fails(admin_client, mailbox):
    admin_client.post(ROSTER, LONG_ROSTER)
    mailbox.on_data = lambda _: "250 OK" if len(mailbox.messages) < 5 else "451 Later"
    with pytest.raises(OSError, match="Later"):
        mail_waiting()
    mailbox.on_data = lambda _: "250 OK"
    mail_waiting()
    assert sorted(mail["To"] for mail in mailbox.messages) == sorted(LONG_ROSTER["roster"].split())
