"""Reading what a reader typed into the search box. Only quotes and a leading minus are syntax."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from portal.maths.words import terms_of
from portal.search.tables import current_table

MAX_QUERY_LENGTH = 500
# A minus before a digit is a sign, as in "spin -1/2".
QUERY_PART = re.compile(r'((?<!\S)-(?=[^\W\d]|["“„]))?(?:["“”„]([^"“”„]*)["“”„]|([^\s"“”„]+))')
STOP_WORDS = {"a", "an", "and", "by", "for", "in", "is", "of", "on", "the", "to", "with"}


@dataclass(frozen=True)
class Query:
    """Each word, phrase and exclusion is a run of terms."""

    words: list[str]
    phrases: list[str]
    excluded: list[str]
    # What is wanted, as it was typed, for the embedding model.
    prose: str

    @property
    def condition(self) -> str:
        """Has every word and phrase, and nothing excluded."""
        table = current_table()
        wanted = table.all_of(map(table.phrase, self.words + self.phrases))
        return table.without(wanted, self.exclusion)

    @property
    def quotation(self) -> str:
        table = current_table()
        return table.all_of(map(table.phrase, self.phrases))

    @property
    def exclusion(self) -> str:
        table = current_table()
        return table.any_of(map(table.phrase, self.excluded))


def parse_query(text: str) -> Query:
    parts = QUERY_PART.findall(text)
    wanted = [(quoted, word) for minus, quoted, word in parts if not minus]
    phrases = _runs(quoted for quoted, _ in wanted)
    words = _runs(word for _, word in wanted if word.lower() not in STOP_WORDS)
    return Query(
        words=words if words or phrases else _runs(word for _, word in wanted),
        phrases=phrases,
        excluded=_runs(quoted or word for minus, quoted, word in parts if minus),
        prose=" ".join(quoted or word for quoted, word in wanted),
    )


def _runs(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, map(terms_of, texts))))
