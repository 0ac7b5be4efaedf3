"""What a record may change in a paper, by who brought it."""

from enum import Enum, auto

from portal.categories.models import Category
from portal.categories.taxonomy import arxiv_categories
from portal.importing.drafts import Draft
from portal.importing.records import Record
from portal.papers.details import DETAILS, HARMLESS, earliest, fill_gaps, overwrite
from portal.papers.identifiers import ALIAS, origin_of, public_names
from portal.papers.likeness import same_title
from portal.papers.models import UPLOAD


class Authority(Enum):
    # A command or an administrator: names papers, and corrects those that it names by their id.
    OWNER = auto()
    # A harvest or look-up: revises what it described before, and what readers uploaded.
    SERVICE = auto()
    # An upload: only fills in harmless details.
    READER = auto()


def restrict(record: Record, authority: Authority) -> None:
    """Remove from a cleaned record what is not its bringer's to say."""
    if authority is Authority.SERVICE:
        record.id = ""
    elif authority is Authority.READER:
        record.is_retracted, record.other_dois = False, []
        # Any other label would become a category that everyone sees.
        record.categories = [
            code for code in record.categories if code.lower() in arxiv_categories()
        ]
        if public_names(record):
            # Everyone would follow it, and a proxy's or a shared folder's can name the reader.
            record.url = ""
        if not record.keywords_are_published:
            # Our own exports, which give an id, list a reader's tags apart.
            record.own_tags = record.own_tags + ([] if record.id else record.keywords)
            record.keywords = []


def apply_record(
    record: Record, categories: list[Category], draft: Draft, authority: Authority
) -> None:
    """Bring a paper that the record matched up to date."""
    paper = draft.paper
    if authority is Authority.READER:
        if same_title(record, paper):
            fill_gaps(paper, record, HARMLESS)
        return
    named_before = public_names(paper)
    if authority is Authority.SERVICE:
        _revise(record, categories, draft)
    elif record.id == paper.public_id:
        overwrite(paper, record)
        if record.id == paper.arxiv_id:
            paper.id_is_made = False  # The site chose it first, but now files rely on it.
        draft.categories = categories or draft.categories
        draft.names -= {*named_before} - {*public_names(paper)}
    else:
        fill_gaps(paper, record)
        draft.categories = draft.categories or categories
        _take_id(record.id, draft)
    draft.names.update(public_names(record, record.other_dois))


def _revise(record: Record, categories: list[Category], draft: Draft) -> None:
    paper = draft.paper
    if paper.origin == UPLOAD:
        if not same_title(record, paper):
            _forget_details(draft)
        paper.origin = origin_of(record)
    published = earliest(paper.published, record.published)
    if public_names(record) and paper.origin == origin_of(record):
        overwrite(paper, record, ("title", "abstract", "authors", "keywords"))
        draft.categories = list(dict.fromkeys(categories + draft.categories))
    fill_gaps(paper, record)
    paper.published = published
    draft.categories = draft.categories or categories


def _forget_details(draft: Draft) -> None:
    """The upload put some other paper under this identifier, so none of it can be trusted."""
    for name in DETAILS:
        setattr(draft.paper, name, type(getattr(draft.paper, name))())
    draft.categories = []
    draft.names = {name for name in draft.names if name[0] == ALIAS}


def _take_id(given: str, draft: Draft) -> None:
    """A given id replaces one that the site made. The one left over becomes an alias."""
    paper = draft.paper
    if given and (ALIAS, given) not in draft.names:
        if paper.id_is_made:
            given, paper.public_id, paper.id_is_made = paper.public_id, given, False
        draft.names.add((ALIAS, given))
