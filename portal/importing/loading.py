"""Writes records to the catalogue, each paper once."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from portal.accounts.models import Reader
from portal.categories.taxonomy import CategoryFinder
from portal.importing.authority import Authority, apply_record, restrict
from portal.importing.batches import write_in_batches
from portal.importing.cleaning import clean_record
from portal.importing.drafts import Draft
from portal.importing.matching import Clues, Matcher, random_id
from portal.importing.records import Record
from portal.importing.report import Problem, Report
from portal.papers.details import overwrite
from portal.papers.identifiers import ALIAS, public_names
from portal.papers.likeness import match_key
from portal.papers.merging import merge_papers
from portal.papers.models import UPLOAD, Paper
from portal.papers.writing import add_names, lock_catalogue, save_papers

__all__ = ["Authority", "load_records"]


def load_records(
    records: Iterable[Record | Problem],
    report: Report | None = None,
    *,
    authority: Authority = Authority.OWNER,
    reader: Reader | None = None,
    on_loaded: Callable[[list[tuple[Record, Paper]]], None] | None = None,
) -> Report:
    """Counts each record as added, merged or skipped. `reader` is who brought an upload.

    `on_loaded` gets each batch's cleaned records with their papers, inside its transaction.
    """
    if authority is Authority.READER and not reader:
        raise ValueError("An upload needs its reader.")
    uploader = reader if authority is Authority.READER else None
    report = report or Report()
    finder = CategoryFinder()

    def write(entries: list[Clues]) -> None:
        lock_catalogue()
        batch = _Batch(Matcher(entries, uploader), finder, authority, uploader)
        drafts = [batch.take(clues) for clues in entries]
        batch.save()
        if on_loaded:
            pairs = zip(entries, drafts, strict=True)
            on_loaded([(clues.record, draft.survivor.paper) for clues, draft in pairs])
        report.counts.update(added=batch.added, merged=len(entries) - batch.added)

    write_in_batches(_usable(records, report, authority), write)
    return report


def _usable(
    records: Iterable[Record | Problem], report: Report, authority: Authority
) -> Iterator[Clues]:
    for record in report.sift(records):
        try:
            cleaned = clean_record(record)
        except ValueError as error:
            report.note(Problem(record.line, str(error)))
            continue
        for note in cleaned.notes:
            report.note(Problem(record.line, note, skipped=False))
        restrict(cleaned, authority)
        yield Clues.of(cleaned)


@dataclass
class _Batch:
    matcher: Matcher
    finder: CategoryFinder
    authority: Authority
    uploader: Reader | None
    added: int = 0
    changed: dict[Draft, None] = field(default_factory=dict)
    merges: list[tuple[Paper, Paper]] = field(default_factory=list)

    def take(self, clues: Clues) -> Draft:
        found = self.matcher.matches(clues)
        if found and not (found[0].paper.private_to_id and clues.names):
            draft = found.pop(0)
            self._update(draft, clues.record)
        else:
            draft = self._add(clues)
        for duplicate in found:
            duplicate.merged_into = draft
            draft.names |= duplicate.names | {(ALIAS, duplicate.paper.public_id)}
            self.merges.append((draft.paper, duplicate.paper))
        return draft

    def save(self) -> None:
        # A private paper never stands in the way of a public one.
        ids = [draft.paper.public_id for draft in self.changed if not draft.paper.id_is_made]
        for private in Paper.objects.filter(public_id__in=ids, private_to__isnull=False):
            private.public_id = random_id()
            private.save(update_fields=["public_id"])
        save_papers([(draft.paper, draft.categories) for draft in self.changed])
        add_names(
            (draft.paper, name)
            for draft in self.changed
            for name in draft.names.difference(public_names(draft.paper))
        )
        for keep, duplicate in self.merges:
            merge_papers(keep, duplicate)

    def _update(self, draft: Draft, record: Record) -> None:
        before = draft.state
        apply_record(record, self.finder.find_all(record.categories), draft, self.authority)
        if draft.state != before:
            self.changed[draft] = None
            self.matcher.remember(draft, match_key(draft.paper))

    def _add(self, clues: Clues) -> Draft:
        record = clues.record
        paper = Paper(public_id=clues.wanted_id, id_is_made=not record.id)
        overwrite(paper, record)
        if self.uploader:
            paper.public_id, paper.id_is_made, paper.origin = random_id(), True, UPLOAD
            paper.private_to = None if clues.names else self.uploader
        elif self.matcher.holder((ALIAS, paper.public_id)):
            paper.public_id = random_id()
        draft = Draft(paper, self.finder.find_all(record.categories), set(clues.names))
        self.matcher.remember(draft, clues.key)
        self.changed[draft] = None
        self.added += 1
        return draft
