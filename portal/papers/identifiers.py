"""Recognising DOIs, arXiv ids and PubMed ids, and finding papers by any of their names."""

import re
from collections.abc import Collection, Iterable
from urllib.parse import unquote

from portal.categories.taxonomy import arxiv_categories
from portal.importing.records import Record
from portal.papers.models import Identifier, Paper

# A kind of identifier, and its value.
Name = tuple[str, str]

ALIAS, ARXIV = Identifier.Kind.ALIAS.value, Identifier.Kind.ARXIV.value
DOI_KIND, PUBMED = Identifier.Kind.DOI.value, Identifier.Kind.PUBMED.value
# From the one that most surely means a single paper.
PUBLIC_KINDS = (ARXIV, DOI_KIND, PUBMED)

DOI = re.compile(r"(?:doi:\s*|(?P<link>(?:https?://)?(?:\w+\.)?doi\.org/))?(10\.[\d.]+/\S+)", re.I)
ARXIV_ID = re.compile(
    r"""(?P<prefix> arxiv:\s* | 10\.48550/arxiv\.
                  | (?:https?://)?(?:\w+\.)?arxiv\.org/(?:abs|pdf|html)/ )?
    (?: (?P<new> \d\d(?:0[1-9]|1[0-2])\.\d{4,5} )
      | (?P<archive>[a-z-]+)(?:\.[a-z-]+)?/(?P<number>\d{7}) )
    (?:v\d+)?(?:\.pdf)?/?(?:[?\#]\S*|\s*\[[\w.-]+\])?""",
    re.I | re.VERBOSE | re.ASCII,
)
PUBMED_ID = re.compile(
    r"""(?P<prefix> pmid:?\s* | (?:https?://)?
            (?:pubmed\.ncbi\.nlm\.nih\.gov|(?:www\.)?ncbi\.nlm\.nih\.gov/pubmed)/ )?
    0*(?P<number>[1-9]\d{0,8})/?""",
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


def parse_pubmed_id(text: str, *, allow_bare: bool = True) -> str:
    """The PubMed id in a bare, "PMID:" or link spelling, or "" if there is none."""
    match = PUBMED_ID.fullmatch(text)
    return match["number"] if match and (allow_bare or match["prefix"]) else ""


def complete_identifiers(paper: Paper | Record, own_id: str, categories: Iterable[str]) -> None:
    """Fill in the identifiers that its id, URL or DOI spell out.

    A site's own numbers can look like arXiv's, so a bare one counts only in arXiv's categories.
    """
    paper.doi = paper.doi or parse_doi(own_id) or parse_doi(paper.url)
    if not paper.arxiv_id:
        on_arxiv = any(code.lower() in arxiv_categories() for code in categories)
        paper.arxiv_id = (
            parse_arxiv_id(paper.url)
            or parse_arxiv_id(paper.doi)
            or parse_arxiv_id(own_id, allow_bare=on_arxiv)
        )
    paper.pubmed_id = (
        paper.pubmed_id
        or parse_pubmed_id(paper.url, allow_bare=False)
        or parse_pubmed_id(own_id, allow_bare=False)
    )


def public_names(paper: Paper | Record, other_dois: Iterable[str] = ()) -> list[Name]:
    """Its identifiers, the surest first. arXiv's own DOIs are only spellings of arXiv ids."""
    names = [(ARXIV, paper.arxiv_id)] if paper.arxiv_id else []
    for doi in (paper.doi, *other_dois):
        if doi and not parse_arxiv_id(doi):
            names.append((DOI_KIND, doi.lower()))
    return [*names, (PUBMED, paper.pubmed_id)] if paper.pubmed_id else names


def origin_of(paper: Paper | Record) -> str:
    """The identifier that it is described under, or "none"."""
    names = public_names(paper)
    return ":".join(names[0]) if names else "none"


def papers_named(names: Collection[Name]) -> dict[Name, int]:
    """The keys of the papers that these identifiers belong to."""
    rows = Identifier.objects.filter(value__in={value for _, value in names})
    return {(kind, value): key for kind, value, key in rows.values_list("kind", "value", "paper")}


def find_papers(references: Collection[str]) -> dict[str, int]:
    """The keys of papers by their id or, failing that, an alias or public identifier."""
    papers = Paper.objects.public().filter(public_id__in=references)
    found = dict(papers.values_list("public_id", "pk"))
    readings = [
        (reference, name)
        for reference in references
        if reference not in found
        for name in (
            (ALIAS, reference),
            (ARXIV, parse_arxiv_id(reference)),
            (DOI_KIND, parse_doi(reference).lower()),
            (PUBMED, parse_pubmed_id(reference, allow_bare=False)),
        )
    ]
    named = papers_named([name for _, name in readings])
    for reference, name in readings:
        if name in named:
            found.setdefault(reference, named[name])
    return found
