"""Authors as terms of the full-text index. A term holds one whole name, so none spans two people.

Each author has a term that spells out the first name and one of initials, both family name first,
so that a shorter way to write a name is a prefix.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from portal.importing.formats.people import SUFFIX, natural_name
from portal.maths.words import fold

PARTICLES = {"the", "van", "von", "der", "den", "de", "del", "della", "dos", "la", "le", "ter"}
AFFILIATION = re.compile(r"\([^()]*\)")
WORD = re.compile(r"[^\s.]+")
LONGEST_WORD = 40


class Name(NamedTuple):
    """Folded. The first name may be an initial or empty, and the middle one is at most that."""

    family: str
    first: str
    middle: str

    def spelt(self, first: str) -> str:
        return f"au0{self.family}0{first}0"

    @property
    def abbreviated(self) -> str:
        return f"au1{self.family}0{self.first[:1]}"


def parse_name(text: str, *, initials_last: bool = False) -> Name | None:
    natural = natural_name(AFFILIATION.sub(" ", text), initials_last=initials_last)
    words = [word for word in WORD.findall(natural) if _letters(word)]
    if len(words) > 1 and SUFFIX.fullmatch(words[-1]):
        words.pop()
    if not words:
        return None
    *given, family = words
    # "JR Oppenheimer" has two initials, but "LI WEI" has none.
    if given and len(given[0]) == 2 and given[0].isupper() and not family.isupper():
        given[:1] = given[0]
    names = [
        _letters(word)
        for position, word in enumerate(given)
        # Van and Le are first names too.
        if word.lower() not in PARTICLES or (position == 0 and word.istitle() and word != "The")
    ]
    first, middle, *_ = [*names, "", ""]
    return Name(_letters(family), first, middle[:1])


@lru_cache(maxsize=2**14)
def author_terms(author: str) -> str:
    """What the index holds of one author."""
    name = parse_name(author)
    return (
        f"{name.spelt(name.first)}{name.middle}0 {name.abbreviated}{name.middle}0" if name else ""
    )


def author_prefixes(text: str) -> list[str]:
    """How the terms begin of every author whose name does not contradict this one."""
    # "Curie MS" and "Wei LI" look alike, so both readings count.
    readings = {parse_name(text), parse_name(text, initials_last=not text.isupper())}
    return sorted({prefix for name in readings if name for prefix in _prefixes(name)})


def _prefixes(name: Name) -> list[str]:
    spelt_out = len(name.first) > 1
    starts = (
        [name.spelt(name.first), name.spelt(name.first[0])] if spelt_out else [name.abbreviated]
    )
    ends = [f"{name.middle}0", "0"] if name.middle else [""]
    return [start + end for start in starts for end in ends]


def _letters(word: str) -> str:
    return "".join(filter(str.isalnum, fold(word)))[:LONGEST_WORD]
