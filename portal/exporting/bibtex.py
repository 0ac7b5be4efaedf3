"""BibTeX that LaTeX prints as the site shows it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator

from portal.exporting.citing import kind_of, split_name
from portal.importing.formats.bibtex.fields import MONTHS
from portal.importing.formats.own import flags_of
from portal.importing.records import Record
from portal.papers.tex import MATHS, SPELLINGS

TYPES = {"article": "article", "conference": "inproceedings", "other": "misc"}
ESCAPES = {**SPELLINGS, **{sign: f"\\{sign}" for sign in "%&#_"}, "-": "-{}"}
SIGN = re.compile(r"[\\{}$~^`<>%&#_]|-(?=-)")
# The look-ahead spares most characters a try of every kind of maths.
MATHS_OR_SIGN = re.compile(
    f"(?={SIGN.pattern})(?:(?P<maths>{MATHS})|{SIGN.pattern})", re.VERBOSE | re.DOTALL
)
# What would comment out the rest of a line, or have LaTeX do more than print.
UNSAFE_MATHS = re.compile(
    r"(?<!\\)[%#]|\\\\[%#{}]|\^\^|\\(?:input|include|write|read|open|csname|catcode|[egx]?def"
    r"|let(?![a-z])|directlua|special|verbatim|usepackage|makeatletter|begin(?!\{(?:[a-z]*matrix"
    r"|equation|align|eqnarray|gather|multline|cases|array|split)))",
    re.IGNORECASE,
)


def write_bibtex(records: Iterable[Record]) -> Iterator[str]:
    used: Counter[str] = Counter()
    for record in records:
        key = _citation_key(record)
        used[key] += 1
        suffix = f"-{used[key]}" if used[key] > 1 else ""
        fields = "".join(f"  {name} = {value},\n" for name, value in _fields(record))
        yield f"@{TYPES[kind_of(record)]}{{{key}{suffix},\n{fields}}}\n\n"


def _citation_key(record: Record) -> str:
    """Like Google Scholar's: vaswani2017attention."""
    surname = _ascii_words(" ".join(record.authors[:1]))[-1:]
    word = [word for word in _ascii_words(record.title) if len(word) > len("the")][:1]
    return "".join([*surname, record.published[:4], *word]) or "paper"


def _ascii_words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return re.findall("[a-z]+", plain.lower())


def _fields(record: Record) -> Iterator[tuple[str, str]]:
    year, month, day, *_ = *record.published.split("-"), "", ""
    fields = {
        # The inner braces keep bibliography styles from lowering its capitals.
        "title": f"{{{_text(record.title)}}}",
        "author": " and ".join(map(_name, record.authors)),
        "booktitle" if kind_of(record) == "conference" else "journal": _text(record.venue),
        "year": year,
        "month": month and MONTHS[int(month) - 1],
        "date": day and record.published,
        "doi": _verbatim(record.doi),
        "eprint": record.arxiv_id,
        "archiveprefix": record.arxiv_id and "arXiv",
        "pmid": record.pubmed_id,
        "url": _verbatim(record.url),
        "abstract": _text(record.abstract),
        "keywords": _list(record.keywords),
        "annote": "\n".join(map(_note_line, record.own_note.splitlines())),
        "tags": _list(record.own_tags),
        "groups": _list(record.own_folders),
        "paperkin-id": _verbatim(record.id),
        "paperkin-categories": _list(record.categories),
        "paperkin-flags": _list(flags_of(record)),
    }
    for name, value in fields.items():
        if value:
            yield name, value if name == "month" else f"{{{value}}}"


def _text(text: str) -> str:
    return MATHS_OR_SIGN.sub(_escape, text)


def _escape(found: re.Match[str]) -> str:
    text = found[0]
    if not found["maths"]:
        return ESCAPES[text]
    # BibTeX counts every brace, while other parsers pass over the escaped ones.
    is_sound = _is_balanced(text) and _is_balanced(re.sub(r"\\.", "", text))
    if is_sound and not UNSAFE_MATHS.search(text):
        return text
    return SIGN.sub(lambda sign: ESCAPES[sign[0]], text)


def _is_balanced(text: str) -> bool:
    depth = 0
    for brace in re.findall("[{}]", text):
        depth += 1 if brace == "{" else -1
        if depth < 0:
            return False
    return not depth


def _note_line(line: str) -> str:
    """At the start of a line, @ would begin an entry."""
    return re.sub(r"^\s*@", "{@}", _text(line))


def _verbatim(text: str) -> str:
    return re.sub(r"[\\{}]", lambda sign: SPELLINGS[sign[0]], text)


def _name(name: str) -> str:
    if parts := split_name(name):
        return ", ".join(map(_text, reversed(parts)))
    return f"{{{_text(name)}}}"


def _list(items: list[str]) -> str:
    return ", ".join(f"{{{x}}}" if re.search("[,;]", x) else x for x in map(_text, items))
