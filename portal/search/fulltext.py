from collections.abc import Sequence

from portal.papers.models import Paper


def index_papers(papers: Sequence[Paper]) -> None: ...


def unindex_papers(paper_ids: Sequence[int]) -> None: ...
