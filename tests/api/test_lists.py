import pytest

from tests.support import make_paper


@pytest.fixture
def club(owner, paper):
    address = f"lists/{owner.post('lists/', name='Journal club').json()['id']}/"
    owner.put(f"{address}picks/{paper.public_id}/")
    return address


def test_picks_are_ordered_annotated_and_removed(owner, club, paper):
    make_paper(public_id="intro")
    owner.put(f"{club}picks/intro/", position=1, note="Start here")
    assert owner.paper_ids(f"{club}picks/") == ["intro", paper.public_id]
    owner.delete(f"{club}picks/{paper.public_id}/")
    assert [pick["note"] for pick in owner.results(f"{club}picks/")] == ["Start here"]


def test_a_draft_is_hidden_from_others(outsider, club):
    assert outsider.results("lists/") == []
    refusals = [
        outsider.get(club),
        outsider.get(f"{club}picks/"),
        outsider.put(f"{club}following/"),
    ]
    assert {response.status_code for response in refusals} == {404}


def test_others_read_a_published_list_but_cannot_change_it(owner, outsider, club, paper):
    owner.patch(club, is_draft=False)
    pick = f"{club}picks/{paper.public_id}/"
    refusals = [
        outsider.patch(club, name="Theirs"),
        outsider.delete(club),
        outsider.put(pick, note="Theirs"),
        outsider.delete(pick),
    ]
    assert {response.status_code for response in refusals} == {403}
    assert outsider.paper_ids(f"{club}picks/") == [paper.public_id]
    assert [caller.get(club).json()["is_editable"] for caller in (owner, outsider)] == [True, False]


def test_only_the_follower_knows_of_following(owner, outsider, club):
    before = owner.patch(club, is_draft=False).json()
    outsider.put(f"{club}following/")
    assert outsider.get(club).json()["is_followed"]
    assert owner.get(club).json() == before
    outsider.delete(f"{club}following/")
    assert not outsider.get(club).json()["is_followed"]


def test_a_private_paper_cannot_be_picked(reader, owner, club):
    make_paper(public_id="mine", private_to=reader)
    assert owner.put(f"{club}picks/mine/").status_code == 400


def test_a_list_is_deleted(owner, club):
    owner.delete(club)
    assert owner.results("lists/") == []
