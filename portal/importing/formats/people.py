"""Authors' names, however a file spells them, as "First Last"."""

import re

SUFFIX = re.compile(r"(?:Jr|Sr|II|III|IV|2nd|3rd)\.?")
INITIALS = re.compile(r"[^\W\d_]{1,4}|(?:-?[^\W\d_]\.?-?){1,5}")
# Scopus puts its own number after each full name.
AUTHOR_NUMBER = re.compile(r"\(\d+\)$")


def full_name(family: str, given: str = "", suffix: str = "") -> str:
    return " ".join(f"{given} {family} {suffix}".split())


def natural_name(name: str, *, initials_last: bool = False) -> str:
    """From "Curie, Marie" or "Curie M.S.", and from "Curie MS" where initials come last."""
    parts = [part.strip() for part in AUTHOR_NUMBER.sub("", name.strip()).split(",")]
    parts = [part for part in parts if part]
    suffix = next((part for part in parts[1:] if SUFFIX.fullmatch(part)), "")
    parts = [part for part in parts if part != suffix]
    if len(parts) == 2:
        return full_name(parts[0], parts[1], suffix)
    if len(parts) == 1:
        family, _, last = parts[0].rpartition(" ")
        if family and _are_initials(last) and (initials_last or last.endswith(".")):
            return full_name(family, last, suffix)
    return full_name(", ".join(parts), suffix=suffix)


def split_names(text: str, *, initials_last: bool = False) -> list[str]:
    """The names in one cell, which semicolons, "and" or commas separate."""
    if ";" in text or "\n" in text:
        names = re.split("[;\n]", text)
    else:
        groups = re.split(r"\s(?:and|&)\s", text)
        names = [name for group in groups for name in _split_at_commas(group)]
    return [natural_name(name, initials_last=initials_last) for name in names if name.strip()]


def _split_at_commas(text: str) -> list[str]:
    parts = [part.strip() for part in text.split(",") if part.strip()]
    if len(parts) == 2 and _is_one_name(*parts):
        return [text]
    names: list[str] = []
    for part in parts:
        if names and (SUFFIX.fullmatch(part) or all(map(_are_initials, part.split()))):
            names[-1] += f", {part}"
        else:
            names.append(part)
    return names


def _is_one_name(before: str, after: str) -> bool:
    """Whether a lone comma follows a family name, and so does not separate two people."""
    return " " not in before or " " not in after or before.split()[0].islower()


def _are_initials(word: str) -> bool:
    return word.isupper() and bool(INITIALS.fullmatch(word))
