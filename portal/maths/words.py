"""Turns text into stemmed terms: runs of letters and digits, safe in any query syntax."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar
from zlib import crc32

from Stemmer import Stemmer

# Unicode does not decompose these letters, but people type them without their strokes.
PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "’": "'"}
)
SEPARATORS_TO_SPACES = bytes(
    byte if byte > 127 or chr(byte).isalnum() else ord(" ") for byte in range(256)
)
NOT_ASCII = re.compile(r"[^\x00-\x7f]")
# These begin with their signs, and look behind, because a scan for a literal is much quicker.
SPELLINGS = [
    ("+", re.compile(r"\+\+(?<=\b[a-z]\+\+)"), "plusplus "),
    ("#", re.compile(r"#(?<=\b[a-z]#)"), "sharp "),
    ("'", re.compile(r"'s\b"), ""),
]
MAX_TERM_LENGTH = 100
MOST_WORDS_KEPT = 2**18

Value = TypeVar("Value")


class _Cache(dict[bytes, Value]):
    """Answers without a Python call and builds no key."""

    def __init__(self, work: Callable[[bytes], Value]) -> None:
        self._work = work

    def __missing__(self, word: bytes) -> Value:
        if len(self) >= MOST_WORDS_KEPT:
            self.clear()
        self[word] = value = self._work(word)
        return value


def _stem(word: bytes) -> str:
    # A stemmer is cheap to make, and may not be shared between threads.
    stem: str = Stemmer("english", 0).stemWord(word.decode()[:MAX_TERM_LENGTH])
    return stem


_stems = _Cache(_stem)
_hashes = _Cache(lambda word: crc32(_stem(word).encode()))


def terms_of(text: str) -> str:
    """The text's terms in order, separated by spaces."""
    return " ".join(map(_stems.__getitem__, _words(text)))


def hashed_terms(text: str) -> list[int]:
    """The CRC-32 of each of the text's terms, in order."""
    return list(map(_hashes.__getitem__, _words(text)))


def _words(text: str) -> list[bytes]:
    text = fold(text)
    for sign, pattern, spelling in SPELLINGS:
        if sign in text:
            text = pattern.sub(spelling, text)
    return text.encode().translate(SEPARATORS_TO_SPACES).split()


def fold(text: str) -> str:
    """The text in lower case and without accents."""
    if not text.isascii():
        text = NOT_ASCII.sub(lambda character: _fold(character[0]), text)
    return text.lower()


@lru_cache(maxsize=2**12)
def _fold(character: str) -> str:
    """A letter without its accents, or a space for a symbol."""
    # Chinese and Japanese have no spaces: each character is a term, and a word a phrase of them.
    if "\u3041" <= character <= "\u9fff" and character.isalnum():
        return f" {character} "
    parts = unicodedata.normalize("NFKD", character).casefold().translate(PLAIN_LETTERS)
    return "".join(
        part if part.isalnum() or part == "'" else " "
        for part in parts
        if not unicodedata.combining(part)
    )
