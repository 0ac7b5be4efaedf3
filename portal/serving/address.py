import errno
import socket
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from ipaddress import ip_address
from typing import Self

from django.core.management import CommandError


@dataclass(frozen=True)
class Address:
    """Where the web server listens."""

    host: str
    ip: str
    port: int

    @classmethod
    def find_free(cls, host: str, port: int) -> Self:
        """Check by binding: on Linux granian would silently share a port with another site."""
        try:
            # Sorting puts IPv4 first.
            family, *_, (ip, *_) = min(socket.getaddrinfo(host, None, type=socket.SOCK_STREAM))
            with socket.create_server((ip, port), family=family) as probe:
                return cls(host, *probe.getsockname()[:2])
        except (OSError, OverflowError, UnicodeError) as error:
            if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
                raise CommandError(
                    f"Port {port} is in use. Stop what is using it, or choose another with --port."
                ) from error
            raise CommandError(f"Cannot listen on {host}, port {port}: {error}") from error

    @property
    def is_wildcard(self) -> bool:
        return ip_address(self.ip).is_unspecified

    @property
    def reachable_host(self) -> str:
        return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.ip, self.host)

    @property
    def url(self) -> str:
        host = self.reachable_host
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"

    def is_answering(self) -> bool:
        with closing(HTTPConnection(self.reachable_host, self.port, timeout=5)) as server:
            try:
                server.request("HEAD", "/healthz", headers={"Host": "localhost"})
                return server.getresponse().status == 200
            except (OSError, HTTPException):
                return False
