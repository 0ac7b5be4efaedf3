"""The categories and subjects that the preprint servers offer."""

import re
from functools import cache
from importlib.resources import files

from portal.categories.taxonomy import ARCHIVE_NAMES, arxiv_categories
from portal.harvesting.models import Kind

PREPRINT_SERVERS = (Kind.ARXIV, Kind.BIORXIV, Kind.MEDRXIV)


@cache
def subjects(kind: str) -> dict[str, str]:
    """Each subject's label, by the query that follows it."""
    if kind == Kind.ARXIV:
        names = dict(arxiv_categories().values()) | ARCHIVE_NAMES
        return {code: f"{name} ({code})" for code, name in sorted(names.items())}
    lines = files(__package__).joinpath("subjects.tsv").read_text("utf-8").splitlines()
    rows = (line.split("\t") for line in lines)
    return {name: name for server, name in rows if server == kind}


def find_subject(kind: str, text: str) -> str:
    """The query for a subject in any spelling, or "" if the server has no such subject."""
    if kind == Kind.ARXIV and text.lower() in arxiv_categories():
        return arxiv_categories()[text.lower()][0]
    return _spellings(kind).get(plain_words(text), "")


def subject_name(text: str) -> str:
    """bioRxiv's API gives its subjects in lower case."""
    return find_subject(Kind.BIORXIV, text) or find_subject(Kind.MEDRXIV, text) or text.title()


def plain_words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold().replace("&", " and ")))


@cache
def _spellings(kind: str) -> dict[str, str]:
    return {
        plain_words(spelling): query
        for query, label in subjects(kind).items()
        for spelling in (query, label)
    }
