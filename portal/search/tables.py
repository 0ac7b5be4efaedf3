"""The SQL of the full-text table, which differs by database. Migrations create it."""

from collections.abc import Iterable
from typing import NamedTuple

from django.db import connection


class Document(NamedTuple):
    """A paper's terms, from the part that weighs most to the one that weighs least."""

    paper_id: int
    title: str
    details: str
    abstract: str


class Table:
    """Also writes conditions in the database's query language. An empty one matches nothing."""

    key: str
    upsert: str
    matches: str
    # A condition that the paper is one of those that {} selects.
    among: str
    # These two have a place for more of the WHERE clause: {also}.
    best_anywhere: str
    best_in_title: str
    _phrase: str
    _prefix: str
    _and: str
    _or: str
    _and_not: str

    def phrase(self, terms: str) -> str:
        return self._phrase.format(terms)

    def prefix(self, start: str) -> str:
        return self._prefix.format(start)

    def all_of(self, conditions: Iterable[str]) -> str:
        return self._and.join(f"({condition})" for condition in conditions)

    def any_of(self, conditions: Iterable[str]) -> str:
        return self._or.join(f"({condition})" for condition in conditions if condition)

    def without(self, wanted: str, unwanted: str) -> str:
        return f"({wanted}){self._and_not}({unwanted})" if wanted and unwanted else wanted


class SqliteTable(Table):
    key = "rowid"
    upsert = """
        INSERT OR REPLACE INTO paper_search (rowid, title, details, abstract)
        VALUES (%s, %s, %s, %s)
    """
    matches = "SELECT rowid FROM paper_search WHERE paper_search MATCH %s"
    # Without the plus, SQLite would run the whole search again for each of those papers.
    among = "+paper_search.rowid IN ({})"
    _best_first = "{also} ORDER BY bm25(paper_search, 10, 4, 1), rowid DESC LIMIT %s"
    best_anywhere = f"{matches} {_best_first}"
    best_in_title = f"SELECT rowid FROM paper_search WHERE title MATCH %s {_best_first}"
    _phrase, _prefix = '"{}"', '"{}"*'
    _and, _or, _and_not = " AND ", " OR ", " NOT "


class PostgresTable(Table):
    key = "paper_id"
    upsert = """
        INSERT INTO paper_search (paper_id, title, everything)
        SELECT paper_id, title, setweight(title, 'A') || setweight(details, 'B') || abstract
        FROM (
            VALUES (
                %s, to_tsvector('simple', %s), to_tsvector('simple', %s), to_tsvector('simple', %s)
            )
        ) AS document (paper_id, title, details, abstract)
        ON CONFLICT (paper_id)
        DO UPDATE SET title = excluded.title, everything = excluded.everything
        WHERE (paper_search.title, paper_search.everything) <> (excluded.title, excluded.everything)
    """
    matches = "SELECT * FROM paper_matches(%s)"
    among = "paper_search.paper_id IN ({})"
    # Flag 1 divides the rank by the logarithm of the text's length.
    _best = """
        SELECT paper_id FROM paper_search, to_tsquery('simple', %s) AS query
        WHERE {column} @@ query {{also}}
        ORDER BY ts_rank({column}, query, 1) DESC, paper_id DESC LIMIT %s
    """
    best_anywhere = _best.format(column="everything")
    best_in_title = _best.format(column="title")
    _phrase, _prefix = "'{}'", "'{}':*"
    _and, _or, _and_not = " & ", " | ", " & !"


def current_table() -> Table:
    return SqliteTable() if connection.vendor == "sqlite" else PostgresTable()
