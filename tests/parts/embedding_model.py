import pytest

from portal.meaning.encoder import current_encoder
from portal.meaning.files import ModelUnavailable
from tests.support import require


@pytest.fixture
def model(settings, db):
    """Switch the real model on, and give its name."""
    settings.EMBEDDING_MODEL = "Xenova/all-MiniLM-L6-v2"
    try:
        current_encoder()
    except ModelUnavailable as problem:
        require(False, f"the embedding model: {problem}")
    return settings.EMBEDDING_MODEL
