import pytest

from portal.categories.taxonomy import CategoryFinder
from portal.lists.models import CuratedList
from portal.papers.models import Paper
from portal.ratings.models import Rating
from tests.support import make_paper

PAPERS = "/admin/portal/paper/"


def codes(paper):
    return list(paper.placements.order_by("position").values_list("category__code", flat=True))


def found(admin_client, text):
    return list(admin_client.get(PAPERS, {"q": text}).context["cl"].result_list)


def test_a_new_paper_gets_an_id_and_is_found(admin_client):
    primary, other = CategoryFinder().find_all(["stat.ML", "cs.LG"])
    form = {"title": "Kernels", "authors": "Author, A.\r\n\r\n B. Author"}
    form |= {"primary_category": primary.pk, "other_categories": [other.pk]}
    admin_client.post(f"{PAPERS}add/", form)
    [paper] = found(admin_client, "kernels")
    assert paper.authors == ["Author, A.", "B. Author"]
    assert codes(paper) == ["stat.ML", "cs.LG"]
    assert found(admin_client, paper.public_id) == [paper]


def test_editing_keeps_the_order_of_categories(admin_client):
    paper = make_paper(categories=["math.PR", "stat.ML", "cs.LG"])
    page = f"{PAPERS}{paper.pk}/change/"
    shown = admin_client.get(page).context["adminform"].form.initial
    form = {name: shown[name] for name in ["primary_category", "other_categories"]}
    admin_client.post(page, {"title": "Edited", **form})
    assert Paper.objects.get(public_id=paper.public_id).title == "Edited"
    assert codes(paper) == ["math.PR", "stat.ML", "cs.LG"]


@pytest.mark.parametrize(
    ("field", "value"),
    [("url", "javascript:alert(1)"), ("url", "ftp://example.org/a"), ("published", "2023-02-30")],
)
def test_an_unusable_value_is_refused(admin_client, field, value):
    response = admin_client.post(f"{PAPERS}add/", {"title": "A paper", field: value})
    assert list(response.context["adminform"].form.errors) == [field]


def test_private_papers_never_show(admin_client, reader):
    paper = make_paper("Draft", private_to=reader)
    assert found(admin_client, "") == found(admin_client, "draft") == []
    assert "Draft" not in admin_client.get(f"{PAPERS}{paper.pk}/change/", follow=True).text


def test_deleting_search_results_says_nothing_of_ratings(admin_client, reader):
    paper = make_paper("Kernels")
    Rating.objects.create(reader=reader, paper=paper, value="bad")
    form = {"action": "delete_selected", "_selected_action": [paper.pk]}
    assert "Rating" not in admin_client.post(f"{PAPERS}?q=kernels", form).text
    admin_client.post(f"{PAPERS}?q=kernels", {**form, "post": "yes"})
    assert not Paper.objects.exists()


def test_a_paper_on_a_list_is_kept(admin_client):
    paper = make_paper()
    CuratedList.objects.create(name="Classics").picks.create(paper=paper, position=1)
    assert "Classics" in admin_client.post(f"{PAPERS}{paper.pk}/delete/", {"post": "yes"}).text
    assert Paper.objects.exists()


def test_a_category_with_papers_is_kept(admin_client):
    category = make_paper().placements.get().category
    response = admin_client.post(f"/admin/portal/category/{category.pk}/delete/", {"post": "yes"})
    assert "The papers in" in response.text


def test_an_id_that_no_address_can_hold_is_refused(admin_client):
    response = admin_client.post(f"{PAPERS}add/", {"title": "A paper", "public_id": "a/../b"})
    assert "cannot be part of a web address" in response.text
