"""Adds imported activity to readers' histories."""

from collections.abc import Iterable

from django.contrib.auth.hashers import make_password

from portal.accounts.models import Reader
from portal.importing.batches import write_in_batches
from portal.importing.report import Problem, Report, quote
from portal.papers.identifiers import find_papers
from tracking.importing.rows import ActivityRow
from tracking.importing.writing import write_library_entries, write_ratings, write_views
from tracking.signals import history_imported


def load_rows(rows: Iterable[ActivityRow | Problem], report: Report) -> None:
    write_in_batches(report.sift(rows), _Loader(report).write)


class _Loader:
    def __init__(self, report: Report) -> None:
        self.report = report
        self._papers: dict[str, int] = {}
        self._readers = dict(Reader.objects.values_list("username", "pk"))
        self._readers_any_case = {name.lower(): key for name, key in self._readers.items()}

    def write(self, batch: list[ActivityRow]) -> None:
        batch = self._with_known_papers(batch)
        new_readers = self._create_readers([row.reader for row in batch])
        views, entries, ratings = [], [], []
        for row in batch:
            reader, paper = self._reader_key(row.reader), self._papers[row.paper]
            if row.time:
                views.append((reader, paper, row.time, row.seconds))
            else:
                entries.append((reader, paper))
            if row.rating:
                ratings.append((reader, paper, row.time, row.rating))
        written = {
            "views": write_views(views),
            "library entries": write_library_entries(entries),
            "ratings": write_ratings(ratings),
        }
        if any(written.values()):
            # Inside the batch's transaction, so that even a killed import leaves its jobs queued.
            reader_ids = sorted({self._reader_key(row.reader) for row in batch})
            history_imported.send(sender=Reader, reader_ids=reader_ids)
        self.report.counts.update(
            {**written, "rows accepted": len(batch), "new readers": new_readers}
        )

    def _with_known_papers(self, batch: list[ActivityRow]) -> list[ActivityRow]:
        self._papers |= find_papers({row.paper for row in batch if row.paper not in self._papers})
        for row in batch:
            if row.paper not in self._papers:
                cause = f"no paper has the id {quote(row.paper)}; import the papers first"
                self.report.note(Problem(row.line, cause))
        return [row for row in batch if row.paper in self._papers]

    def _create_readers(self, names: list[str]) -> int:
        missing: dict[str, str] = {}
        for name in names:
            if name.lower() not in self._readers_any_case:
                missing.setdefault(name.lower(), name)
        readers = Reader.objects.bulk_create(
            Reader(username=name, password=make_password(None)) for name in missing.values()
        )
        self._readers_any_case |= {reader.username.lower(): reader.pk for reader in readers}
        return len(readers)

    def _reader_key(self, name: str) -> int:
        """Letter case is ignored, as it is at sign-in, unless it tells two readers apart."""
        return self._readers.get(name) or self._readers_any_case[name.lower()]
