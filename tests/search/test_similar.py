import pytest

from portal.papers.models import Paper
from portal.search.readiness import catch_up, ready_catalogue
from portal.search.similar import similar_papers
from tests.support import make_paper


@pytest.mark.parametrize("is_indexed", [False, True])
def test_the_page_shows_the_likest_public_papers(reader_client, other_reader, is_indexed):
    paper = make_paper("The jets of radio quasars")
    near, far = make_paper("Jets of radio quasars"), make_paper("Surveys of distant quasars")
    make_paper("The gaps of primes")
    make_paper(paper.title, private_to=other_reader)
    make_paper(paper.title, is_retracted=True)
    if is_indexed:
        catch_up()
    cards = reader_client.get(paper.get_absolute_url()).context["similar_cards"]
    assert [card.paper for card in cards] == [near, far]
    assert (ready_catalogue() is not None) == is_indexed


def test_a_stale_index_shows_nothing_retracted(reader):
    paper, retracted = make_paper("Radio quasars"), make_paper("Radio quasars")
    catch_up()
    Paper.objects.filter(pk=retracted.pk).update(is_retracted=True)
    assert similar_papers(reader, paper, 5) == []


def test_a_paper_newer_than_the_index_has_similar_papers(reader):
    old = make_paper("Radio quasars")
    catch_up()
    assert similar_papers(reader, make_paper("Quasars"), 5) == [old.pk]
