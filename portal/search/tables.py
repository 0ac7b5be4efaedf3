"""The SQL of the full-text table, which differs by database. A migration creates the table."""

from collections.abc import Sequence
from typing import NamedTuple


class Document(NamedTuple):
    """A paper's terms, from the part that weighs most to the one that weighs least."""

    paper_id: int
    title: str
    details: str
    abstract: str


class SqliteTable:
    key = "rowid"
    upsert = """
        INSERT OR REPLACE INTO paper_search (rowid, title, details, abstract)
        VALUES (%s, %s, %s, %s)
    """
    matches = "SELECT rowid FROM paper_search WHERE paper_search MATCH %s"
    _best_first = "ORDER BY bm25(paper_search, 10, 4, 1), rowid DESC LIMIT %s"
    best_anywhere = f"{matches} {_best_first}"
    best_in_title = f"SELECT rowid FROM paper_search WHERE title MATCH %s {_best_first}"

    def query(self, phrases: Sequence[str]) -> str:
        return " ".join(f'"{phrase}"' for phrase in phrases)


class PostgresTable:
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
    """
    matches = "SELECT paper_id FROM paper_search WHERE everything @@ to_tsquery('simple', %s)"
    # Flag 1 divides the rank by the logarithm of the text's length.
    _best = """
        SELECT paper_id FROM paper_search, to_tsquery('simple', %s) AS query
        WHERE {column} @@ query ORDER BY ts_rank({column}, query, 1) DESC, paper_id DESC LIMIT %s
    """
    best_anywhere = _best.format(column="everything")
    best_in_title = _best.format(column="title")

    def query(self, phrases: Sequence[str]) -> str:
        return " & ".join(f"'{phrase}'" for phrase in phrases)


TABLES: dict[str, SqliteTable | PostgresTable] = {
    "sqlite": SqliteTable(),
    "postgresql": PostgresTable(),
}
