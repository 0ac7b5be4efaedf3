"""Recognising DOIs and arXiv ids, and finding papers by any of their names."""

import re
from collections.abc import Collection, Iterable
from urllib.parse import unquote

from portal.categories.taxonomy import arxiv_categories
from portal.papers.models import Identifier, Paper

Name = tuple[Identifier.Kind, str]

DOI = re.compile(r"(?:doi:\s*|(?P<link>(?:https?://)?(?:\w+\.)?doi\.org/))?(10\.[\d.]+/\S+)", re.I)
ARXIV_ID = re.compile(
    r"""(?P<prefix> arxiv:\s* | 10\.48550/arxiv\.
                  | (?:https?://)?(?:\w+\.)?arxiv\.org/(?:abs|pdf|html)/ )?
    (?: (?P<new> \d\d(?:0[1-9]|1[0-2])\.\d{4,5} )
      | (?P<archive>[a-z-]+)(?:\.[a-z-]+)?/(?P<number>\d{7}) )
    (?:v\d+)?(?:\.pdf)?/?""",
    re.I | re.VERBOSE | re.ASCII,
)


def parse_doi(text: str) -> str:
    """The DOI in a bare, "doi:" or link spelling, or "" if there is none."""
    match = DOI.fullmatch(text)
    if not match:
        return ""
    doi = unquote(match[2]) if match["link"] else match[2]
    return doi if doi.isprintable() else ""


def parse_arxiv_id(text: str, *, allow_bare: bool = True) -> str:
    """The arXiv id in any of its spellings, without its version, or "" if there is none."""
    match = ARXIV_ID.fullmatch(text)
    if not match or not (allow_bare or match["prefix"]):
        return ""
    if match["new"]:
        return match["new"]
    archive = match["archive"].lower()
    return f"{archive}/{match['number']}"


def public_names(public_id: str, doi: str, url: str, categories: Iterable[str]) -> list[Name]:
    """A paper's arXiv id and DOI, where it has them.

    A site's own numbers can look like arXiv's, so a bare one counts only in arXiv's categories.
    """
    doi = parse_doi(doi) or parse_doi(public_id) or parse_doi(url)
    on_arxiv = any(code.lower() in arxiv_categories() for code in categories)
    arxiv_id = (
        parse_arxiv_id(url) or parse_arxiv_id(doi) or parse_arxiv_id(public_id, allow_bare=on_arxiv)
    )
    names = [(Identifier.Kind.ARXIV, arxiv_id), (Identifier.Kind.DOI, doi.lower())]
    return [(kind, value) for kind, value in names if value]


def papers_named(names: Collection[Name]) -> dict[Name, int]:
    """The keys of the papers that these identifiers belong to."""
    rows = Identifier.objects.filter(value__in={value for _, value in names})
    return {
        (Identifier.Kind(kind), value): paper_id
        for kind, value, paper_id in rows.values_list("kind", "value", "paper_id")
    }


def find_papers(references: Collection[str]) -> dict[str, int]:
    """The keys of papers by their id or, failing that, an alias, arXiv id or DOI."""
    papers = Paper.objects.public().filter(public_id__in=references)
    found = dict(papers.values_list("public_id", "pk"))
    readings = [
        (reference, name)
        for reference in references
        if reference not in found
        for name in (
            (Identifier.Kind.ALIAS, reference),
            (Identifier.Kind.ARXIV, parse_arxiv_id(reference)),
            (Identifier.Kind.DOI, parse_doi(reference).lower()),
        )
    ]
    named = papers_named([name for _, name in readings])
    for reference, name in readings:
        if name in named:
            found.setdefault(reference, named[name])
    return found
