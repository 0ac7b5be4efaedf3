import json

from tests.live import Site, wait_until

COUNT = "from portal.index.catalogue import *; print(current_catalogue().meaning.embedded.sum())"


def test_a_worker_takes_up_a_model_and_its_vectors_outlast_it(model, tmp_path):
    site = Site(tmp_path)
    (tmp_path / "papers.jsonl").write_text(json.dumps({"title": "Bounds on prime gaps"}))
    assert site.run("import_papers", tmp_path / "papers.jsonl").returncode == 0

    def embedded():
        return site.run("shell", "-v", 0, "-c", COUNT).stdout.strip() == "1"

    site.environment["PAPERKIN_EMBEDDING_MODEL"] = model
    with site.serving():
        wait_until(embedded)
    assert embedded()
