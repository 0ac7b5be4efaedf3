"""Replies from arXiv and bioRxiv that someone saved as a file."""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from portal.harvesting.client import MALFORMED
from portal.harvesting.errors import HarvestError
from portal.harvesting.services import arxiv, biorxiv
from portal.importing.records import Record
from portal.importing.report import Problem, UnreadableFile


def read_arxiv_atom(text: str) -> Iterator[Record]:
    line, position = 1, 0
    for record in _parsed("arXiv", lambda: arxiv.parse_atom(text.lstrip())):
        entry = max(text.find("<entry", position + 1), position)
        line, position = line + text.count("\n", position, entry), entry
        yield replace(record, line=line)


def read_biorxiv(text: str) -> Iterator[Record | Problem]:
    yield from _parsed("bioRxiv", lambda: _biorxiv_items(json.loads(text)))


def _biorxiv_items(content: Any) -> list[Record | Problem]:
    """From one page, or from a list or object of pages."""
    if isinstance(content, dict):
        content = [content] if "messages" in content else list(content.values())
    items: list[Record | Problem] = [
        replace(record, line=1)
        for page in content
        for record in biorxiv.parse_details(json.dumps(page))
    ]
    listed = sum(len(page.get("collection", [])) for page in content)
    total = max(int(page["messages"][0].get("total", 0)) for page in content)
    if len(items) < listed:
        folded = f"{listed - len(items)} later versions were read with their first"
        items.append(Problem(1, folded, skipped=False))
    if listed < total:
        missing = f"the file holds {listed} of {total} records that bioRxiv announced"
        items.append(Problem(1, missing, skipped=False))
    return items


def _parsed(service: str, parse: Callable[[], list[Any]]) -> list[Any]:
    try:
        return parse()
    except HarvestError as error:
        raise UnreadableFile(f"{error} Fetch the page again.") from error
    except MALFORMED as error:
        raise UnreadableFile(f"it is not a whole reply from {service}; fetch it again") from error
