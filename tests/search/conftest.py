import pytest

from portal.search import readiness
from tests.meaning.conftest import model  # noqa: F401


@pytest.fixture(autouse=True)
def _no_model_loaded(monkeypatch):
    monkeypatch.setattr(readiness, "_encoder", None)
