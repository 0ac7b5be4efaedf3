"""Naming topics by the words and word pairs that set their titles apart."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import log

from portal.maths.terms import STOP_WORDS
from portal.maths.words import terms_of

PHRASES_IN_NAME = 2
# A pair is rarer than its words, and says more.
PAIR_BONUS = 3
# A word gives way to a pair that has this share of its uses: "machine learning", not "learning".
USUAL = 0.12
# Words that titles on any subject use.
_FILLERS = """analysis application applications approach approaches based case effect effects
evidence introduction method methods new non novel paper part results review role study survey
toward towards two use used using versus you your"""
_UNTELLING = frozenset(f"{STOP_WORDS} {_FILLERS}".split())
_MARKUP = re.compile(r"\$[^$]*\$|\\\w+|<[^<>]*>|&\w+;")
_WORD_OR_MARK = re.compile(r"\w+(?:[-'’]\w+)*|\S")
_LONGEST_WORD = 30


def name_topics(titles_by_topic: Sequence[Sequence[str]]) -> list[str]:
    """A different name for each topic, or "" where its titles have nothing of their own."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    counts = [_count_phrases(titles, spellings) for titles in titles_by_topic]
    overall: Counter[str] = Counter()
    for own in counts:
        overall.update(own)
    all_titles = sum(map(len, titles_by_topic))
    names: list[str] = []
    for titles, own in zip(titles_by_topic, counts, strict=True):
        scores = {
            phrase: count
            * log(count / len(titles) / (overall[phrase] / all_titles))
            * (PAIR_BONUS if " " in phrase else 1)
            for phrase, count in own.items()
            if count > 1 and count / len(titles) > overall[phrase] / all_titles
        }
        name = ", ".join(_usual_spelling(spellings[phrase]) for phrase in _key_phrases(scores, own))
        if name.partition(" ")[0].islower():
            name = name[0].upper() + name[1:]
        names.append("" if name in names else name)
    return names


def _count_phrases(titles: Sequence[str], spellings: dict[str, Counter[str]]) -> Counter[str]:
    """How many titles have each phrase, by its stems. Adds to `spellings`."""
    counts: Counter[str] = Counter()
    for title in titles:
        phrases = dict(phrases_in(title))
        counts.update(phrases.keys())
        for stems, spelling in phrases.items():
            spellings[stems][spelling] += 1
    return counts


def phrases_in(title: str) -> Iterator[tuple[str, str]]:
    """Stems and spelling of each telling word, and of each pair that nothing separates."""
    previous = None
    for word in _WORD_OR_MARK.findall(
        _MARKUP.sub(".", title.lower() if title.isupper() else title)
    ):
        if not (1 < len(word) <= _LONGEST_WORD) or word.isdigit() or word.lower() in _UNTELLING:
            previous = None
            continue
        # Capitals that only title case explains go; those of DNA and microRNA stay.
        spelling = "-".join(part.lower() if part.istitle() else part for part in word.split("-"))
        stem = terms_of(word).replace(" ", "-")
        yield stem, spelling
        if previous:
            yield f"{previous[0]} {stem}", f"{previous[1]} {spelling}"
        previous = stem, spelling


def _key_phrases(scores: dict[str, float], counts: Counter[str]) -> list[str]:
    """The best phrases that repeat no word."""
    chosen: list[str] = []
    used: set[str] = set()
    ranked = sorted(scores, key=lambda phrase: (-scores[phrase], phrase))
    for leader in ranked:
        if len(chosen) == PHRASES_IN_NAME:
            break
        usual_pairs = (
            pair
            for pair in ranked
            if leader in pair.split() and pair != leader and counts[pair] >= USUAL * counts[leader]
        )
        phrase = next(usual_pairs, leader)
        stems = re.split("[ -]", phrase)
        if used.isdisjoint(stems):
            chosen.append(phrase)
            used.update(stems)
    return chosen


def _usual_spelling(spellings: Counter[str]) -> str:
    return spellings.most_common(1)[0][0]
