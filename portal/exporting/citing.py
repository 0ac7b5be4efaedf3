"""What citation formats need to know, and a paper does not store."""

import re
from typing import Literal

from portal.importing.records import Record

PERSON = re.compile(r"(?:[^\W\d_]|[ .'’-])+")
GROUP = re.compile(r"\b(?:and|the|of|for|collaboration|consortium|group|team|jr|sr)\b", re.I)
MOST_NAME_WORDS = 6
CONFERENCE = re.compile(r"\b(?:conference|symposium|workshop)\b", re.IGNORECASE)


def split_name(name: str) -> tuple[str, str] | None:
    """The given and family names, or None for a group's name or one that is best left whole."""
    words = name.split(" ")
    if not (1 < len(words) <= MOST_NAME_WORDS and PERSON.fullmatch(name)) or GROUP.search(name):
        return None
    # A particle such as "van" begins the family name.
    start = next((n for n, word in enumerate(words) if n and word.islower()), -1)
    return " ".join(words[:start]), " ".join(words[start:])


def kind_of(record: Record) -> Literal["article", "conference", "other"]:
    if CONFERENCE.search(record.venue):
        return "conference"
    return "article" if record.venue else "other"
