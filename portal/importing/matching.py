"""Decides which papers, if any, a record describes."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple
from uuid import uuid4

from django.db.models import Q

from portal.accounts.models import Reader
from portal.importing.drafts import Draft
from portal.importing.records import Record
from portal.papers.identifiers import ALIAS, PUBLIC_KINDS, Name, papers_named, public_names
from portal.papers.likeness import match_key, same_title, years_apart, years_fit
from portal.papers.models import UPLOAD, Identifier, Paper
from portal.papers.writing import given_categories

MADE_ID_LENGTH = 16


class Clues(NamedTuple):
    """A record, and what it is looked up by."""

    record: Record
    names: list[Name]
    key: int
    # Its own id, or one that is the same on any site that imports it.
    wanted_id: str

    @classmethod
    def of(cls, record: Record) -> "Clues":
        names, key = public_names(record, record.other_dois), match_key(record)
        return cls(
            record, names, key, record.id or record.arxiv_id or _hashed_id(record, names, key)
        )


def _hashed_id(record: Record, names: list[Name], key: int) -> str:
    identity = repr(names[:1] or [key, record.published[:4]])
    return hashlib.sha256(identity.encode()).hexdigest()[:MADE_ID_LENGTH]


def random_id() -> str:
    return uuid4().hex[:MADE_ID_LENGTH]


class Matcher:
    """Matches one batch, in a few queries, with public papers and the reader's private ones."""

    def __init__(self, batch: Sequence[Clues], reader: Reader | None) -> None:
        self._reader = reader
        # A paper's own id is filed with the aliases.
        self._named: dict[Name, Draft] = {}
        # By match key and whether the id is made.
        self._alike: dict[tuple[int, bool], dict[Draft, None]] = defaultdict(dict)
        ids = {clues.wanted_id for clues in batch}
        names = [name for clues in batch for name in clues.names] + [(ALIAS, each) for each in ids]
        holders = papers_named(names)
        papers = Paper.objects.visible_to(reader) if reader else Paper.objects.public()
        keys_without_id = {clues.key for clues in batch if reader or not clues.record.id}
        wanted = papers.filter(
            Q(pk__in=set(holders.values()))
            | Q(public_id__in=ids)
            | Q(match_key__in=keys_without_id)
            | Q(match_key__in={clues.key for clues in batch} - keys_without_id, id_is_made=True)
        )
        for draft in _drafts_of(sorted(wanted, key=lambda paper: paper.pk)):
            self.remember(draft, draft.paper.match_key)

    def remember(self, draft: Draft, key: int) -> None:
        for name in (*draft.names, (ALIAS, draft.paper.public_id)):
            if not self.holder(name):
                self._named[name] = draft
        self._alike[key, draft.paper.id_is_made][draft] = None

    def holder(self, name: Name) -> Draft | None:
        if name not in self._named:
            return None
        draft = self._named[name].survivor
        return draft if name[0] == ALIAS or name in draft.names else None

    def matches(self, clues: Clues) -> list[Draft]:
        """The paper that the record describes, then those that it shows to be its duplicates."""
        return self._for_upload(clues) if self._reader else self._for_trusted(clues)

    def _for_trusted(self, clues: Clues) -> list[Draft]:
        own = self.holder((ALIAS, clues.record.id))
        found = list(dict.fromkeys(filter(None, [own, *self._identified(clues)])))
        names = {*clues.names}.union(*(draft.names for draft in found))
        has_id = bool(clues.record.id) or any(not draft.paper.id_is_made for draft in found)
        twins = self._twins(clues, names, may_have_id=not has_id)
        if found:
            # Only a record with an identifier is sure enough to join two papers.
            twins = [twin for twin in twins if twin not in found and clues.names]
        return sorted(found + twins[:1], key=lambda draft: (draft is not own, *_rank(draft)))

    def _for_upload(self, clues: Clues) -> list[Draft]:
        """An upload joins no two public papers, but may show that a private one is now public."""
        twins = self._twins(clues, clues.names, may_have_id=True)
        own = self.holder((ALIAS, clues.record.id))
        if own and same_title(clues.record, own.paper) and not _clashes(clues.names, own.names):
            twins.insert(0, own)
        private = [twin for twin in twins if twin.paper.private_to_id][:1]
        public = self._identified(clues) + [twin for twin in twins if not twin.paper.private_to_id]
        return public[:1] + private if clues.names else private or public[:1]

    def _identified(self, clues: Clues) -> list[Draft]:
        found = []
        for name in clues.names:
            if draft := self.holder(name):
                # A volume's DOI, say, may be given for each of its arXiv papers.
                surer = PUBLIC_KINDS[: PUBLIC_KINDS.index(name[0])]
                is_doubtful = _clashes(clues.names, draft.names, surer)
                if not is_doubtful or same_title(clues.record, draft.paper):
                    found.append(draft)
        return found

    def _twins(self, clues: Clues, names: Collection[Name], *, may_have_id: bool) -> list[Draft]:
        """Papers with the record's title, first author and year, the likeliest first."""
        alike = [*self._alike.get((clues.key, True), ())]
        if may_have_id:
            alike += self._alike.get((clues.key, False), ())
        twins = [
            draft
            for draft in dict.fromkeys(each.survivor for each in alike)
            if (may_have_id or draft.paper.id_is_made)
            and not _clashes(names, draft.names)
            and years_fit(clues.record, draft.paper)
        ]
        return sorted(twins, key=lambda twin: (years_apart(clues.record, twin.paper), *_rank(twin)))


def _rank(draft: Draft) -> tuple[bool, bool, float]:
    """Which of two papers stays: one with a given id, then one not uploaded, then the older."""
    paper = draft.paper
    return paper.id_is_made, paper.origin == UPLOAD, paper.pk or float("inf")


def _clashes(
    ours: Collection[Name], theirs: Collection[Name], kinds: Sequence[str] = PUBLIC_KINDS
) -> bool:
    """Whether both have identifiers of one kind, and share none of that kind."""
    for kind in kinds:
        one, other = ({name for name in names if name[0] == kind} for names in (ours, theirs))
        if one and other and one.isdisjoint(other):
            return True
    return False


def _drafts_of(papers: Sequence[Paper]) -> list[Draft]:
    placed = given_categories([paper.pk for paper in papers])
    drafts = {paper.pk: Draft(paper, placed[paper.pk], {*public_names(paper)}) for paper in papers}
    for key, kind, value in Identifier.objects.filter(paper__in=drafts).values_list(
        "paper", "kind", "value"
    ):
        drafts[key].names.add((kind, value))
    return list(drafts.values())
