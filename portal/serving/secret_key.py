"""Hosts that share a database must sign alike, or each would drop the others' jobs and sessions."""

from hashlib import sha256
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.core.management import CommandError
from django.db import connection
from django_q.conf import Conf

from portal.settings import environment

CACHE_KEY = "secret-key"
MISMATCH = (
    "This host's secret key is not the one that the database's other hosts use. Give every host "
    "the same PAPERKIN_SECRET_KEY. To change the key, see “Several machines” in docs/operating.md."
)


def agree_on_secret_key() -> None:
    """The first host decides. A generated key is shared; of a chosen one, only a digest is kept."""
    if connection.vendor == "sqlite":
        return
    is_chosen = bool(environment.text("PAPERKIN_SECRET_KEY"))
    ours = sha256(settings.SECRET_KEY.encode()).hexdigest()
    offer = ours, None if is_chosen else settings.SECRET_KEY
    # It reads first, for PostgreSQL would write a refused INSERT to its log, key and all.
    stored: Any = cache.get_or_set(CACHE_KEY, offer, timeout=None)
    digest, shared_key = stored
    if digest == ours:
        return
    if is_chosen or not shared_key:
        raise CommandError(MISMATCH)
    # The file is for the processes that this one starts. django-q2 has copied the setting.
    (settings.DATA_DIR / "secret-key").write_text(shared_key)
    settings.SECRET_KEY = Conf.SECRET_KEY = shared_key
