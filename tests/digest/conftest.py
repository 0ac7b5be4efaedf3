from datetime import timedelta
from email import message_from_bytes, policy

import pytest
from aiosmtpd.controller import Controller
from django.utils import timezone

from recommender.digest.models import Frequency, Subscription
from tests.live import free_port
from tests.support import make_paper


class Mailbox:
    """A real mail server's handler. `refused` and `on_data` make it misbehave."""

    def __init__(self):
        self.messages, self.refused = [], set()
        self.on_data = lambda server: "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address in self.refused:
            return f"550 No mailbox {address}"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        reply = self.on_data(server)
        if reply.startswith("250"):
            self.raw = envelope.content
            self.messages.append(message_from_bytes(envelope.content, policy=policy.default))
        return reply

    def body(self, kind="plain"):
        return self.messages[-1].get_body([kind]).get_content()


@pytest.fixture
def mailbox(settings):
    server = Controller(Mailbox(), hostname="127.0.0.1", port=free_port(), server_hostname="test")
    server.start()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT, settings.EMAIL_TIMEOUT = "127.0.0.1", server.port, 10
    settings.SENDS_MAIL, settings.SITE_URL = True, "https://papers.example.org"
    yield server.handler
    server.stop()


@pytest.fixture
def publish(db):
    def publish(title, days_ago=1, **fields):
        day = timezone.localdate() - timedelta(days=days_ago)
        return make_paper(title, published=day.isoformat(), **fields)

    return publish


@pytest.fixture
def subscribe(publish):
    def subscribe(reader):
        reader.ratings.create(paper=publish("Legged robots", days_ago=400), value="good")
        address = f"{reader.username}@example.org"
        return Subscription.objects.create(
            reader=reader, frequency=Frequency.DAILY, address=address
        )

    return subscribe


@pytest.fixture
def paper(reader, subscribe, publish):
    """A new paper that the subscribed reader has not been sent."""
    subscribe(reader)
    return publish("Legged robots climb")
