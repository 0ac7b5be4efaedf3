from portal.library.writing import Arrival, keep_papers
from recommender.maths.experts import DEFAULT_CONFIDENCES
from recommender.profile.wording import EXPERTS
from tests.support import make_paper


def test_every_expert_is_described():
    assert EXPERTS.keys() == DEFAULT_CONFIDENCES.keys()


def test_an_empty_profile_says_what_would_fill_it(reader_client):
    assert "pick some categories" in reader_client.get("/profile/").text


def test_categories_are_nodes_and_behaviors_are_arcs(reader_client, reader):
    papers = [make_paper(categories=c) for c in [["cs.LG", "stat.ML"], ["math.NT"]] * 2]
    keep_papers(reader, [Arrival(paper.pk) for paper in papers])
    page = reader_client.get("/profile/").context
    assert [node.category.code for node in page["diagram"].nodes] == ["cs.LG", "stat.ML", "math.NT"]
    assert len(page["diagram"].arcs) == 1
    assert page["profile"].type_name == "Connected"
