from tests.support import make_paper, run_queued_jobs


def test_search_is_filtered_and_paged(owner, paper):
    make_paper("Graph minors", public_id="minors", authors=["Klaus Müller"])
    make_paper("Protein folding")
    assert set(owner.paper_ids("search/", q="graph", limit=1)) == {"minors", paper.public_id}
    assert owner.paper_ids("search/", q="graph", author="Muller") == ["minors"]
    assert owner.paper_ids("papers/", author="Muller") == ["minors"]
    assert owner.get("search/").status_code == 400


def test_similar_papers_leave_out_the_paper_itself(owner, paper):
    make_paper("Deep graph networks", public_id="deep")
    make_paper("Protein folding")
    assert owner.paper_ids(f"similar/{paper.public_id}/") == ["deep"]


def test_recommendations_follow_their_own_readers_history(owner, outsider, paper):
    make_paper("Deep graph networks", public_id="deep")
    make_paper("Protein folding", categories=["q-bio.BM"], published="2024")
    owner.put(f"ratings/{paper.public_id}/", value="good")
    run_queued_jobs()
    assert owner.paper_ids("wishlist/", limit=1)[0] == "deep"
    assert owner.paper_ids("panels/interesting/") == ["deep"]
    assert [own["id"] for own in owner.get("why/deep/").json()["own_papers"]] == [paper.public_id]
    assert outsider.get("why/deep/").json() == {"own_papers": [], "terms": []}


def test_each_listed_panel_answers_and_no_other(owner):
    slugs = [panel["slug"] for panel in owner.results("panels/")]
    statuses = [owner.get(f"panels/{slug}/").status_code for slug in [*slugs, "nothing"]]
    assert statuses == [200, 200, 200, 200, 404]


def test_an_unknown_scope_is_named(owner):
    assert "scope" in owner.get("wishlist/", scope="year").json()["fields"]
