"""Finding what lies outside braces, at any depth of nesting and without recursion."""

import re
from collections.abc import Iterator
from functools import cache


def outside_braces(pattern: str, text: str, start: int = 0) -> Iterator[re.Match[str]]:
    depth = 0
    for token in _scanner(pattern).finditer(text, start):
        if token["wanted"] and not depth:
            yield token
        elif token[0] == "{":
            depth += 1
        elif token[0] == "}" and depth:
            depth -= 1


def split_outside_braces(separator: str, text: str) -> list[str]:
    parts, start = [], 0
    for found in outside_braces(separator, text):
        parts.append(text[start : found.start()])
        start = found.end()
    return [part.strip() for part in [*parts, text[start:]]]


@cache
def _scanner(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\\.|(?P<wanted>{pattern})|[{{}}]", re.IGNORECASE)
