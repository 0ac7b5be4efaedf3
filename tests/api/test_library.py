def test_an_entry_keeps_what_a_change_leaves_out(owner, paper):
    thesis = owner.post("collections/", name="Thesis").json()["id"]
    owner.put(f"library/{paper.public_id}/", note="See table 2", collections=[thesis])
    entry = owner.put(f"library/{paper.public_id}/", status="read").json()
    assert (entry["note"], entry["status"]) == ("See table 2", "read")
    assert entry["collections"] == [thesis]
    assert owner.paper_ids("library/", collection=thesis, status="read") == [paper.public_id]
    assert owner.paper_ids("library/", status="reading") == []


def test_a_refused_change_saves_nothing(owner, paper):
    assert owner.put(f"library/{paper.public_id}/", note="x" * 60_000).status_code == 400
    assert owner.results("library/") == []


def test_an_entry_is_removed(owner, paper):
    owner.put(f"library/{paper.public_id}/")
    assert owner.delete(f"library/{paper.public_id}/").status_code == 204
    assert owner.get(f"library/{paper.public_id}/").status_code == 404


def test_a_collection_is_renamed_and_deleted_without_its_papers(owner, paper):
    thesis = owner.post("collections/", name="Thesis").json()["id"]
    owner.put(f"library/{paper.public_id}/", collections=[thesis])
    renamed = owner.patch(f"collections/{thesis}/", name="Book").json()
    assert renamed == {"id": thesis, "name": "Book", "paper_count": 1}
    owner.delete(f"collections/{thesis}/")
    assert owner.results("collections/") == []
    assert owner.paper_ids("library/") == [paper.public_id]


def test_a_library_is_private(owner, outsider, paper):
    thesis = owner.post("collections/", name="Thesis").json()["id"]
    entry, collection = f"library/{paper.public_id}/", f"collections/{thesis}/"
    owner.put(entry, note="Mine", collections=[thesis])
    assert outsider.results("library/") == outsider.results("collections/") == []
    refusals = [
        outsider.get(entry),
        outsider.delete(entry),
        outsider.get(collection),
        outsider.patch(collection, name="Theirs"),
        outsider.delete(collection),
        outsider.get("library/", collection=thesis),
    ]
    assert {response.status_code for response in refusals} == {404}
    assert outsider.put(entry, collections=[thesis]).status_code == 400
    assert outsider.get("wishlist/", scope=f"collection:{thesis}").status_code == 400
