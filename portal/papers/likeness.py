"""Whether two descriptions are of one paper, going by title, first author and year."""

import hashlib
import re

from portal.importing.records import Record
from portal.maths.words import fold
from portal.papers.identifiers import public_names
from portal.papers.models import Paper

YEARS_TO_PUBLISH = 2
# A shorter title, such as "Annual report", may well come again from the same author.
DISTINCTIVE_WORDS = 4

PUNCTUATION = bytes(byte for byte in range(128) if not chr(byte).isalnum() and byte not in b"+#")
NAME_ENDING = re.compile(r" (?:(?:[A-Z][.-]*){1,3}|[JS]r\.?|\d(?:nd|rd|th)|et al\.?)$")
NAME_WORD = re.compile(r"[^\W_]+")
PREPRINT_SERVER = re.compile(r"rxiv|preprint|\bcorr\b|\bssrn\b|^10\.(?:1101|64898)/\d", re.I)


def plain_title(title: str) -> bytes:
    """The title without case, accents, spaces or punctuation."""
    return fold(title).encode().translate(None, PUNCTUATION) or title.encode()


def same_title(one: Paper | Record, other: Paper | Record) -> bool:
    return plain_title(one.title) == plain_title(other.title)


def family_name(author: str) -> str:
    """Its last word: "berg" for "Jan van der Berg", "van der Berg, J." and "van der Berg JA"."""
    name, comma, _ = author.partition(",")
    # In a name that is all capitals, a short word need not be initials.
    while (not comma and not name.isupper()) and (ending := NAME_ENDING.search(name)):
        name = name[: ending.start()]
    words = NAME_WORD.findall(fold(name).replace("'", ""))
    return next((word for word in reversed(words) if word not in ("jr", "sr")), author)


def match_key(paper: Paper | Record) -> int:
    """A hash of the title and first author. With no author, only an exact copy has the same."""
    if paper.authors:
        rest = family_name(paper.authors[0])
    else:
        rest = repr([paper.published, paper.venue, paper.url, paper.abstract, public_names(paper)])
    digest = hashlib.blake2b(b"%b %b" % (plain_title(paper.title), rest.encode()), digest_size=8)
    return int.from_bytes(digest.digest(), "big", signed=True)


def years_apart(one: Paper | Record, other: Paper | Record) -> int:
    """An unknown year counts as the furthest that may still match."""
    if one.published[:4] == other.published[:4]:
        return 0
    if not (one.published and other.published):
        return YEARS_TO_PUBLISH
    return abs(int(one.published[:4]) - int(other.published[:4]))


def years_fit(one: Paper | Record, other: Paper | Record) -> bool:
    """The same year, or near enough for a preprint and its published form."""
    gap = years_apart(one, other)
    if gap == 0 or gap > YEARS_TO_PUBLISH:
        return gap == 0
    if _is_preprint(one) or _is_preprint(other):
        return True
    is_undated = not (one.published and other.published)
    return is_undated and len(one.title.split()) >= DISTINCTIVE_WORDS


def _is_preprint(paper: Paper | Record) -> bool:
    return bool(paper.arxiv_id or PREPRINT_SERVER.search(f"{paper.doi} {paper.venue}"))
