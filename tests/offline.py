"""Points every service at a port that the tests hold and never open, so that none reaches out."""

import atexit
import os
import socket

_held = socket.socket()
_held.bind(("127.0.0.1", 0))
atexit.register(_held.close)

CLOSED_URL = f"http://127.0.0.1:{_held.getsockname()[1]}"
OFFLINE = {
    "no_proxy": f"127.0.0.1,{os.environ.get('no_proxy', '')}",
    **{
        f"PAPERKIN_{service}_URL": CLOSED_URL
        for service in ("ARXIV", "ARXIV_OAI", "BIORXIV", "CROSSREF", "OPENALEX")
    },
}
