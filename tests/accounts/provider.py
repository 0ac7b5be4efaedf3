"""An OpenID Connect provider on loopback, which signs everyone in as its `person`."""

import json
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt

CLIENT_ID, SECRET = "paperkin", "a secret that only these tests know"


class Endpoints(BaseHTTPRequestHandler):
    def do_GET(self):
        url, issuer = urlsplit(self.path), self.server.url
        if url.path == "/authorization":
            query = dict(parse_qsl(url.query))
            answer = urlencode({"code": "granted", "state": query["state"]})
            self.send_response(302)
            self.send_header("Location", f"{query['redirect_uri']}?{answer}")
            self.end_headers()
        elif url.path == "/userinfo":
            self.reply(self.server.person)
        else:
            names = ["authorization", "token", "userinfo"]
            endpoints = {f"{name}_endpoint": f"{issuer}/{name}" for name in names}
            self.reply({"issuer": issuer, "jwks_uri": f"{issuer}/keys", **endpoints})

    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        if (form["code"], form["client_secret"]) != ("granted", SECRET):
            self.send_error(400)
            return
        claims = {"iss": self.server.url, "aud": CLIENT_ID, "exp": int(time.time()) + 600}
        id_token = jwt.encode(claims | self.server.person, SECRET)
        self.reply({"access_token": "access", "token_type": "Bearer", "id_token": id_token})

    def reply(self, document):
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(document).encode())


@contextmanager
def running_provider():
    with ThreadingHTTPServer(("127.0.0.1", 0), Endpoints) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.person = {"sub": "1", "email": "New@example.org", "email_verified": True}
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
