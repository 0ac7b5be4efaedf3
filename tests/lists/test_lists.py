import pytest

from portal.lists.models import CuratedList
from portal.signals import lists_changed
from tests.support import make_paper


@pytest.fixture
def classics(db):
    curated_list = CuratedList.objects.create(name="Classics")
    for position, title in [(3, "Gamma"), (1, "Alpha"), (2, "Beta")]:
        curated_list.picks.create(paper=make_paper(title), position=position)
    return curated_list


@pytest.fixture
def announced():
    """The reader_id of each lists_changed signal."""
    reader_ids = []

    def record(reader_id=None, **arguments):
        reader_ids.append(reader_id)

    lists_changed.connect(record)
    yield reader_ids
    lists_changed.disconnect(record)


def edit(admin_client, curated_list, *, moves=(), additions=()):
    picks = list(curated_list.picks.all())
    rows = [
        {"id": p.pk, "paper": p.paper_id, "position": dict(moves).get(str(p), p.position)}
        for p in picks
    ]
    rows += [{"paper": paper.pk, "position": position} for paper, position in additions]
    form = {f"picks-{n}-{key}": value for n, row in enumerate(rows) for key, value in row.items()}
    form |= {"name": "Classics", "picks-TOTAL_FORMS": len(rows) + 1}
    form |= {"picks-INITIAL_FORMS": len(picks)}
    admin_client.post(f"/admin/portal/curatedlist/{curated_list.pk}/change/", form)
    return [str(pick) for pick in curated_list.picks.all()]


def test_a_list_shows_its_papers_in_order(reader_client, classics):
    page = reader_client.get(classics.get_absolute_url()).text
    assert page.index("Alpha") < page.index("Beta") < page.index("Gamma")


def test_following_and_unfollowing(reader_client, reader, classics, announced):
    reader_client.post(f"/lists/{classics.pk}/follow/")
    assert "Following" in reader_client.get("/lists/").text
    reader_client.post(f"/lists/{classics.pk}/unfollow/")
    assert not classics.followers.exists()
    assert announced == [reader.pk, reader.pk]


def test_fetching_does_not_follow(reader_client, classics):
    assert reader_client.get(f"/lists/{classics.pk}/follow/").status_code == 405


def test_new_papers_go_last_unless_given_a_position(admin_client, classics, announced):
    additions = [(make_paper("Last"), ""), (make_paper("First"), 1)]
    titles = edit(admin_client, classics, additions=additions)
    assert titles == ["First", "Alpha", "Beta", "Gamma", "Last"]
    assert announced == [None]


@pytest.mark.parametrize(
    ("moves", "titles"),
    [({"Gamma": 1}, ["Gamma", "Alpha", "Beta"]), ({"Alpha": 2}, ["Beta", "Alpha", "Gamma"])],
)
def test_a_moved_paper_lands_on_its_new_position(admin_client, classics, moves, titles):
    assert edit(admin_client, classics, moves=moves) == titles


def test_private_and_repeated_papers_are_refused(admin_client, classics, reader):
    for paper in [make_paper("Draft", private_to=reader), classics.picks.first().paper]:
        assert len(edit(admin_client, classics, additions=[(paper, "")])) == 3


def test_deleting_a_list_is_announced(admin_client, classics, announced):
    admin_client.post(f"/admin/portal/curatedlist/{classics.pk}/delete/", {"post": "yes"})
    assert not CuratedList.objects.exists()
    assert announced == [None]


def test_the_editor_makes_no_query_per_paper(admin_client, classics, django_assert_max_num_queries):
    for position in range(4, 30):
        classics.picks.create(paper=make_paper(), position=position)
    with django_assert_max_num_queries(15):
        page = admin_client.get(f"/admin/portal/curatedlist/{classics.pk}/change/").text
    assert "selected>Alpha</option>" in page
