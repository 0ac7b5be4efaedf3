"""The index and the model for requests, which take what is loaded and leave the rest to a thread.

A web host may have no worker beside it to fill its cache.
"""

import logging
import time
from contextlib import suppress
from threading import Lock, Thread

from django.db import connections, transaction

from portal.index.catalogue import current_catalogue, loaded_catalogue
from portal.maths.catalogue import Catalogue
from portal.meaning.encoder import Encoder, current_encoder
from portal.meaning.files import ModelUnavailable
from portal.meaning.models import EmbeddingModel

# During an import the catalogue is always behind, and pages need the processor too.
REST_SECONDS = 5

logger = logging.getLogger(__name__)
_catching_up = Lock()
_encoder: Encoder | None = None


def ready_catalogue() -> Catalogue | None:
    """It may be behind the database, which therefore has the last word on what to show."""
    catalogue, is_current = loaded_catalogue()
    if not is_current or (catalogue and catalogue.meaning.dimensions and not _encoder):
        # The thread has a connection of its own, and sees only what is committed.
        transaction.on_commit(_start_catching_up)
    return catalogue


def ready_encoder() -> Encoder | None:
    return _encoder


def catch_up() -> None:
    """Index and download whatever is missing, however long it takes."""
    global _encoder
    if current_catalogue().meaning.dimensions and (model := EmbeddingModel.current()):
        # The worker reports a model's problems in the admin.
        with suppress(ModelUnavailable):
            encoder = current_encoder()
            _encoder = encoder if encoder.weights_hash == model.weights_hash else None


def _start_catching_up() -> None:
    if _catching_up.acquire(blocking=False):
        Thread(target=_catch_up_and_rest, name="search index", daemon=True).start()


def _catch_up_and_rest() -> None:
    try:
        catch_up()
    except Exception:
        logger.exception("The search index could not be brought up to date.")
    finally:
        connections.close_all()
        time.sleep(REST_SECONDS)
        _catching_up.release()
