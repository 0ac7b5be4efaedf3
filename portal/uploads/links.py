"""Finding arXiv ids and DOIs in pasted text. Nothing here is ever fetched."""

import re
from dataclasses import dataclass, field
from urllib.parse import unquote

from portal.papers.identifiers import Name, parse_arxiv_id, parse_doi
from portal.papers.models import Identifier

LONGEST_LINK = 250

LABEL = re.compile(r"\b(?:arxiv|doi)(?:\s*:\s*|\s+)(?=\S*\d)", re.I)
# A DOI may hold commas and semicolons itself, so they separate only before another link.
SEPARATOR = re.compile(
    r"""\s+ | \]\( | [,;|] (?= ["'<(\[]? (?: https?:// | www\. | doi | arxiv | 10\.\d{4,9}/
                                         | \d{4}\.\d{4} | [a-z.-]{2,20}/\d{7} ))""",
    re.I | re.VERBOSE,
)
LIST_MARK = re.compile(r"\W*(?:(?:\d{1,3}|and)\W*)?", re.I)
BRACKETS = {")": "(", "]": "[", "}": "{", ">": "<"}
PUNCTUATION = ".,;:|\"'`“”‘’*•\u200b\ufeff"
WEB_ADDRESS = re.compile(r"https?://|[\w.-]+\.[a-z]{2,3}/", re.I)
# Many publishers put the DOI in an article's address, followed by the name of a view.
DOI_IN_ADDRESS = re.compile(r"/(10\.\d{4,9}/.+?)(?:[./](?:full|abstract|e?pdf|html|meta))*/?$")
PREPRINT_VERSION = re.compile(r"(?<=\d)v\d+$")


@dataclass
class Pasted:
    names: list[Name] = field(default_factory=list)
    # What is left of each line, if anything.
    not_understood: list[str] = field(default_factory=list)


def read_links(text: str) -> Pasted:
    pasted = Pasted()
    for line in text.splitlines():
        rest = []
        for word in SEPARATOR.split(LABEL.sub("", line)):
            if len(word) <= LONGEST_LINK and (name := _name_in(_unwrapped(word))):
                pasted.names.append(name)
            else:
                rest.append(word)
        if not all(map(LIST_MARK.fullmatch, rest)):
            pasted.not_understood.append(" ".join(rest).strip())
    pasted.names = list(dict.fromkeys(pasted.names))
    return pasted


def _unwrapped(word: str) -> str:
    """Without the sentence's punctuation. Brackets that pair up belong to a DOI."""
    word = word.lstrip(PUNCTUATION + "".join(BRACKETS.values())).rstrip(PUNCTUATION)
    while (last := word[-1:]) in BRACKETS and word.count(last) > word.count(BRACKETS[last]):
        word = word[:-1].rstrip(PUNCTUATION)
    return word


def _name_in(word: str) -> Name | None:
    if is_address := bool(WEB_ADDRESS.match(word)):
        word = re.split(r"[?#]", word)[0]
    if arxiv_id := parse_arxiv_id(word) or parse_arxiv_id(parse_doi(word)):
        return Identifier.Kind.ARXIV, arxiv_id
    doi = parse_doi(word)
    if not doi and is_address and (match := DOI_IN_ADDRESS.search(unquote(word))):
        doi = parse_doi(PREPRINT_VERSION.sub("", match[1]) if "rxiv.org/" in word else match[1])
    return (Identifier.Kind.DOI, doi.lower()) if doi else None
