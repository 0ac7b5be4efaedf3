"""Reading what a reader typed into the search box."""

import re

from portal.maths.words import terms_of

QUERY_PART = re.compile(r'["“”„]([^"“”„]*)["“”„]|([^\s"“”„]+)')
STOP_WORDS = {"a", "an", "and", "by", "for", "in", "is", "of", "on", "the", "to", "with"}


def phrases_of(query: str) -> list[str]:
    """The runs of terms that a paper must have. Nothing but quotes has a meaning in a query."""
    parts = QUERY_PART.findall(query)
    telling = [(quoted, word) for quoted, word in parts if word.lower() not in STOP_WORDS]
    phrases = (terms_of(quoted or word) for quoted, word in telling or parts)
    return list(dict.fromkeys(filter(None, phrases)))
