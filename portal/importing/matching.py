"""Decides which stored paper, if any, a record describes."""

import hashlib
import json
from collections.abc import Sequence

from portal.importing.records import Record
from portal.papers.identifiers import Name, papers_named, public_names
from portal.papers.models import Identifier, Paper


class Matcher:
    """Matches one batch of records, in a few queries."""

    def __init__(self, records: Sequence[Record]) -> None:
        named = papers_named([name for record in records for name in _names(record)])
        ids = [_public_id(record) for record in records]
        self._by_key = Paper.objects.in_bulk(named.values())
        for paper in Paper.objects.filter(public_id__in=ids):
            self._by_key[paper.pk] = paper
        self._by_id = {paper.public_id: paper for paper in self._by_key.values()}
        self._by_name = {name: self._by_key[key] for name, key in named.items()}

    @property
    def stored_keys(self) -> list[int]:
        return list(self._by_key)

    def paper_for(self, record: Record) -> Paper:
        """The paper to write the record to: a stored one, one new in this batch, or a blank."""
        public_id = _public_id(record)
        if public_id in self._by_id:
            return self._by_id[public_id]
        for name in _names(record):
            if name in self._by_name:
                return self._by_name[name]
        paper = self._by_id[public_id] = Paper(public_id=public_id)
        for name in _public_names(record):
            self._by_name.setdefault(name, paper)
        return paper


def _public_names(record: Record) -> list[Name]:
    return public_names(record.id, record.doi, record.url, record.categories)


def _names(record: Record) -> list[Name]:
    """Records with different ids are different papers, unless one id is an alias."""
    return [(Identifier.Kind.ALIAS, record.id)] if record.id else _public_names(record)


def _public_id(record: Record) -> str:
    """The record's own id, or one that is the same each time that it is imported."""
    if record.id:
        return record.id
    identity: Sequence[object] = _public_names(record)[:1] or [
        record.title.casefold(),
        record.published[:4],
        # Without authors, a title such as "Editorial" does not tell papers apart.
        record.authors[:1] or [record.venue, record.url, record.abstract],
    ]
    return hashlib.sha256(json.dumps(identity).encode()).hexdigest()[:16]
