"""Combining two descriptions of one paper."""

from collections.abc import Iterable

from portal.importing.records import Record
from portal.papers.identifiers import parse_arxiv_id
from portal.papers.models import Paper

# What a reader's upload may supply: nothing that leads elsewhere, or that may be their own tags.
HARMLESS = ("abstract", "authors", "published", "venue")
DETAILS = ("title", *HARMLESS, "keywords", "url", "doi", "arxiv_id", "pubmed_id", "is_retracted")


def overwrite(paper: Paper, source: Paper | Record, names: Iterable[str] = DETAILS) -> None:
    """What the source leaves out stays as it is."""
    for name in names:
        if value := getattr(source, name):
            setattr(paper, name, value)
            if name == "abstract":
                paper.abstract_is_model_written = source.abstract_is_model_written


def fill_gaps(paper: Paper, source: Paper | Record, names: Iterable[str] = DETAILS) -> None:
    overwrite(paper, source, [name for name in names if _lacks(paper, name)])


def earliest(*dates: str) -> str:
    """Of YYYY, YYYY-MM and YYYY-MM-DD dates. "2021" is no earlier than "2021-03", only vaguer."""
    return min(filter(None, dates), key=lambda date: f"{date}-99", default="")


def _lacks(paper: Paper, name: str) -> bool:
    # arXiv's own DOI says no more than the arXiv id does.
    return not getattr(paper, name) or (name == "doi" and bool(parse_arxiv_id(paper.doi)))
