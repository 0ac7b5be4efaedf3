import pytest

from portal.library.writing import Arrival, keep_papers
from portal.ratings.writing import rate_paper
from recommender.digest.feed import issue_feed
from tests.lab import add_papers, ids, paper, read
from tests.support import make_paper, run_queued_jobs


@pytest.fixture
def history(reader, reader_client):
    """A reader who has done a bit of everything. Their own words all start with "Secret"."""
    add_papers(each=5)
    read(reader, ids("robots", 0, 1))
    manuscript = make_paper("Secret manuscript", private_to=reader)
    keep_papers(reader, [Arrival(manuscript.pk, "Secret note", ["Secret tag"], ["Secret folder"])])
    draft = reader.curated_lists.create(name="Secret draft", is_draft=True, is_for_everyone=False)
    draft.picks.create(paper=paper("stars-0"), position=1)
    issue_feed(reader)
    run_queued_jobs()
    reader_client.get("/")
    rate_paper(reader, paper("robots-2"), "good")
    run_queued_jobs()
