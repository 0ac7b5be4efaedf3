import pytest
from django.core.management import CommandError, call_command

from recommender.community.models import Membership
from recommender.lists.backlog import readers_behind
from tests.lab import colleague, ids, paper, read, recommend
from tests.support import make_paper

pytestmark = pytest.mark.usefixtures("catalogue")


def test_since_filters_before_the_cut_off(reader):
    read(reader, ids("stars", 0, 1))
    papers = recommend(reader, "--since", "2026-01-25", "--limit", "10")
    assert len(papers) == 10
    assert all(paper(public_id).published >= "2026-01-25" for public_id in papers)


def test_a_private_paper_is_never_recommended(reader, other_reader):
    secret = make_paper(paper("stars-0").title, ["astro-ph.SR"], private_to=other_reader)
    read(reader, ids("stars", 0))
    assert secret.public_id not in recommend(reader, "--limit", "200")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--reader", "nobody"], "no reader named"),
        (["--all", "--limit", "201"], "from 1 to 200"),
        (["--all", "--since", "last week"], "must be a date"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(CommandError, match=message):
        call_command("recommend", *options)


def test_rebuild_recreates_what_is_derived(reader):
    read(reader, ids("stars", 0, 1))
    for n in range(4):
        colleague(f"c{n}", ids("stars", 0, n + 2))
    call_command("rebuild")
    before = recommend(reader)
    Membership.objects.all().delete()
    call_command("rebuild")
    assert Membership.objects.count() == 5
    assert recommend(reader) == before


def test_one_readers_list_takes_in_what_the_worker_has_not(reader):
    others = [colleague(f"c{n}", ids("stars", 0)) for n in range(3)]
    read(reader, ids("stars", 0))
    call_command("rebuild")
    assert readers_behind() == {reader.pk}
    for other in others:
        read(other, ids("stars", 9))
    assert recommend(reader, "--list", "similar-interests") == ["stars-9"]
