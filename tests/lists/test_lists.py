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


def add_in_admin(admin_client, curated_list, paper):
    form = {"name": "Classics", "new_papers": [paper.pk]}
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


def test_a_change_in_admin_is_announced(admin_client, classics, announced):
    assert add_in_admin(admin_client, classics, make_paper("Last"))[-2:] == ["Gamma", "Last"]
    assert set(announced) == {None}


def test_private_and_repeated_papers_are_refused(admin_client, classics, reader):
    for paper in [make_paper("Draft", private_to=reader), classics.picks.first().paper]:
        assert len(add_in_admin(admin_client, classics, paper)) == 3


def test_deleting_a_list_is_announced(admin_client, classics, announced):
    admin_client.post(f"/admin/portal/curatedlist/{classics.pk}/delete/", {"post": "yes"})
    assert not CuratedList.objects.exists()
    assert announced == [None]
