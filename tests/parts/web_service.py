import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

import pytest


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        query = dict(parse_qsl(url.query))
        self.server.asked.append(SimpleNamespace(path=url.path, query=query, headers=self.headers))
        reply = self.server.replies.pop(0) if self.server.replies else (500, {}, "")
        status, headers, body = reply if isinstance(reply, tuple) else (200, {}, reply)
        body = body.encode() if isinstance(body, str) else body
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args):
        pass


@contextmanager
def loopback_server():
    """Answers with its `replies` in turn, each a body or (status, headers, body), then with 500."""
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.replies, server.asked = [], []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def service(db, settings):
    with loopback_server() as server:
        settings.HARVEST_URLS = dict.fromkeys(settings.HARVEST_URLS, server.url)
        settings.HARVEST_SLOWDOWN = 0
        yield server


@pytest.fixture
def elsewhere():
    with loopback_server() as server:
        yield server
