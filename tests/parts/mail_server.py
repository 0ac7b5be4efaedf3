from email import message_from_bytes, policy

import pytest
from aiosmtpd.controller import Controller

from tests.live import free_port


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
