"""BibTeX's lists of names, as "First Last"."""

import re

from portal.importing.formats.bibtex.braces import split_outside_braces
from portal.papers.tex import bibtex_to_text

SUFFIX = re.compile(r"\{?(?:[JS]n?r\.?|[IV]+|\d(?:nd|rd|th))\}?|", re.IGNORECASE)
# BibLaTeX can label the parts: "family=Beethoven, given=Ludwig, prefix=van".
LABELLED_PARTS = ("given", "prefix", "family", "suffix")


def read_names(field: str) -> list[str]:
    people = split_outside_braces(r"(?<!\S)and(?!\S)|;", field)
    names = [name for person in people for name in _in_reading_order(person)]
    return [bibtex_to_text(name) for name in names if name not in ("", "others", "et al.")]


def _in_reading_order(person: str) -> list[str]:
    parts = split_outside_braces(",", person.strip(", "))
    labelled = dict(part.split("=", 1) for part in parts if "=" in part)
    if len(parts) > 1 and "family" in labelled:
        return [" ".join(labelled.get(label, "") for label in LABELLED_PARTS)]
    match parts:
        case [last, first]:
            return [f"{last} {first}" if first in ("Jr.", "Jr", "Sr.") else f"{first} {last}"]
        case [last, suffix, first] if SUFFIX.fullmatch(suffix):
            return [f"{first} {last} {suffix}"]
        case [last, first, suffix] if SUFFIX.fullmatch(suffix):
            return [f"{first} {last} {suffix}"]
    # One name, or several that were typed with commas between them.
    return parts
