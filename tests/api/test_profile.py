from tests.support import make_paper


def kindred(caller):
    confidences = caller.get("profile/").json()["confidences"]
    return next((c["term"], c["set_by"]) for c in confidences if c["family"] == "kindred")


def test_a_profile_describes_its_own_reader_alone(owner, outsider):
    for _ in range(3):
        owner.put(f"library/{make_paper(categories=['cs.LG', 'cs.CL']).public_id}/")
    [pair] = owner.get("profile/").json()["behaviors"]
    assert {category["code"] for category in pair} == {"cs.LG", "cs.CL"}
    assert outsider.get("profile/").json()["interests"] == []


def test_a_confidence_is_pinned_and_unpinned(owner, outsider):
    owner.put("profile/pins/kindred/", term=1)
    assert kindred(owner) == (1, "pinned") != kindred(outsider)
    owner.delete("profile/pins/kindred/")
    assert kindred(owner) == kindred(outsider)


def test_an_impossible_pin_is_refused(owner):
    assert owner.put("profile/pins/kindred/", term=8).status_code == 400
    assert owner.put("profile/pins/nobody/", term=1).status_code == 404


def test_a_mute_holds_until_its_reader_lifts_it(owner, outsider, paper):
    muted = owner.post("profile/mutes/", kind="keyword", value="graph").json()
    assert outsider.delete(f"profile/mutes/{muted['id']}/").status_code == 404
    assert owner.paper_ids("wishlist/") == []
    owner.delete(f"profile/mutes/{muted['id']}/")
    assert owner.paper_ids("wishlist/") == [paper.public_id]


def test_nothing_is_recorded_while_tracking_is_paused(owner, paper):
    assert owner.patch("profile/", is_tracking_paused=True).json()["is_tracking_paused"]
    owner.post("views/", paper=paper.public_id)
    assert owner.results("views/") == []
