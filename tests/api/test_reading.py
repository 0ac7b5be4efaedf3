from portal.papers.models import Paper
from tests.support import make_paper


def test_a_paper_is_found_by_an_id_with_slashes_and_not_counted_as_read(owner, paper):
    assert owner.get("papers/hep-th/9901001/").json()["title"] == "Graph networks"
    assert owner.results("views/") == []


def test_paging_gives_every_paper_once(owner):
    for number in range(60):
        make_paper(published=f"202{number % 3}")
    newest_first = Paper.objects.newest_first().values_list("public_id", flat=True)
    assert owner.paper_ids("papers/") == list(newest_first)


def test_the_catalogue_is_filtered(owner, paper):
    make_paper(public_id="maths", categories=["math.CO"], published="2022")
    make_paper(public_id="undated", categories=["math.CO"])
    assert owner.paper_ids("papers/", category="math") == ["maths", "undated"]
    assert owner.paper_ids("papers/", category="cs.LG") == [paper.public_id]
    assert owner.paper_ids("papers/", category="nothing") == []
    assert owner.paper_ids("papers/", since="2022-01-01") == ["maths"]
    assert owner.paper_ids("papers/", until="2020-05-01") == [paper.public_id]


def test_a_damaged_cursor_is_named(owner):
    assert owner.get("papers/", cursor="x").json() == {
        "detail": "The input is not valid.",
        "fields": {"cursor": ["This cursor is damaged."]},
    }


def test_a_private_paper_is_its_uploaders_alone(reader, owner, outsider):
    make_paper("Manuscript", public_id="mine", private_to=reader)
    assert owner.paper_ids("papers/") == owner.paper_ids("search/", q="manuscript") == ["mine"]
    assert outsider.paper_ids("papers/") == outsider.paper_ids("search/", q="manuscript") == []
    assert outsider.get("papers/mine/").status_code == 404
    assert outsider.get("similar/mine/").status_code == 404
    assert outsider.put("ratings/mine/", value="good").status_code == 404
    assert outsider.put("library/mine/").status_code == 404
    assert outsider.post("views/", paper="mine").status_code == 400


def test_a_rating_is_given_changed_and_removed(owner, outsider, paper):
    address = f"ratings/{paper.public_id}/"
    owner.put(address, value="bad")
    owner.put(address, value="good")
    outsider.delete(address)
    assert owner.put(address, value="superb").status_code == 400
    assert [row["value"] for row in owner.results("ratings/")] == ["good"]
    assert outsider.results("ratings/") == []
    assert outsider.results("papers/")[0]["rating"] is None
    owner.delete(address)
    assert owner.results("ratings/") == []


def test_a_view_is_recorded_continued_and_forgotten(owner, outsider, paper):
    owner.post("views/", paper=paper.public_id)
    owner.post("views/", paper=paper.public_id, seconds=1)
    outsider.delete(f"history/{paper.public_id}/")
    assert [view["seconds"] for view in owner.results("views/")] == [1]
    assert outsider.results("views/") == []
    owner.delete(f"history/{paper.public_id}/")
    assert owner.results("views/") == []
