import sys

import pytest
from django.urls import reverse

from portal.index.catalogue import current_catalogue
from portal.meaning.models import EmbeddingModel
from tests.support import make_paper, run_queued_jobs
from tracking.embedding.filling import fill_all

PAGE = "admin:portal_embeddingmodel_changelist"


@pytest.fixture
def status(admin_client):
    def add_a_paper_and_look():
        make_paper("Bounds on prime gaps")
        run_queued_jobs()
        return admin_client.get(reverse(PAGE)).text

    return add_a_paper_and_look


def test_admin_shows_progress(model, status):
    assert "1 of 1 paper embedded" in status()


def test_readers_cannot_see_the_status(reader_client):
    assert reader_client.get(reverse(PAGE)).status_code == 302


def test_with_none_the_catalogue_has_only_words(status):
    assert "PAPERKIN_EMBEDDING_MODEL is none" in status()
    assert "is none" in fill_all()
    assert current_catalogue().exists.any()
    assert current_catalogue().meaning.dimensions == 0


def test_a_missing_library_is_named(settings, tmp_path, monkeypatch, status):
    settings.EMBEDDING_MODEL = str(tmp_path)
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    assert "Install onnxruntime" in status()


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (None, "is not a folder"),
        ([], "has no tokenizer.json"),
        (["tokenizer.json", "model.onnx"], "do not work"),
    ],
)
def test_a_broken_folder_is_explained(model, settings, tmp_path, status, files, cause):
    folder = tmp_path / "model"
    settings.EMBEDDING_MODEL = str(folder)
    if files is not None:
        folder.mkdir()
        for name in files:
            (folder / name).write_text("damaged")
    assert cause in status()
    assert cause in fill_all()
    assert current_catalogue().meaning.dimensions == 0


def test_vectors_of_different_weights_are_never_mixed(model, status):
    EmbeddingModel.current().store(weights_hash="of other weights")
    assert "not those that made the stored vectors" in status()
