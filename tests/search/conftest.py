import pytest

from portal.search import readiness


@pytest.fixture(autouse=True)
def _no_model_loaded(monkeypatch):
    monkeypatch.setattr(readiness, "_encoder", None)
