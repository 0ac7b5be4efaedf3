"""Turns papers and queries into terms: runs of letters and digits, safe in any query syntax."""

import re
import unicodedata
from functools import lru_cache

from Stemmer import Stemmer

# Unicode does not decompose these letters, but people type them without their strokes.
PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
# Chinese and Japanese have no spaces: each character is a term, and a word is a phrase of them.
UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
WORD = re.compile(rf"[{UNSPACED}]|(?<!\w)[a-z](?:\+\+|#)|[^\W_{UNSPACED}]{{1,100}}")
POSSESSIVE = re.compile(r"(?<=\w)['’]s\b")
QUERY_PART = re.compile(r'["“”„]([^"“”„]*)["“”„]|([^\s"“”„]+)')
STOP_WORDS = {"a", "an", "and", "by", "for", "in", "is", "of", "on", "the", "to", "with"}


def terms_of(text: str) -> str:
    """The text's terms in order, separated by spaces."""
    return " ".join(filter(None, map(_terms_of_word, text.split())))


def phrases_of(query: str) -> list[str]:
    """The runs of terms that a paper must have. Nothing but quotes has a meaning in a query."""
    parts = QUERY_PART.findall(query)
    telling = [(quoted, word) for quoted, word in parts if word.lower() not in STOP_WORDS]
    phrases = (terms_of(quoted or word) for quoted, word in telling or parts)
    return list(dict.fromkeys(filter(None, phrases)))


@lru_cache(maxsize=2**17)
def _terms_of_word(written: str) -> str:
    words = WORD.findall(POSSESSIVE.sub("", _fold(written)))
    # A stemmer is cheap to make, and may not be shared between threads.
    stems = " ".join(Stemmer("english", 0).stemWords(words))
    return stems.replace("++", "plusplus").replace("#", "sharp")


def _fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text).casefold().translate(PLAIN_LETTERS)
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))
