"""The papers that a paste or a file names, for adding many to a list at once."""

from dataclasses import dataclass, field
from io import BufferedReader, BytesIO
from itertools import islice

from django.core.exceptions import ValidationError

from portal.importing.cleaning import clean_record
from portal.importing.loading import load_records
from portal.importing.matching import Clues, Matcher
from portal.importing.records import Record
from portal.importing.report import Problem, UnreadableFile
from portal.importing.sources import Source
from portal.lists.finding import references_in
from portal.lists.picking import MOST_PICKS
from portal.papers.identifiers import find_papers
from portal.papers.models import Paper
from portal.uploads.limits import LONGEST_PASTE, MEGABYTE
from portal.uploads.links import read_links

LARGEST_FILE_BYTES = 10 * MEGABYTE
TOO_MANY = f"That names more papers than the {MOST_PICKS:,} that a list can have."


@dataclass
class Named:
    papers: list[Paper] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)


def papers_in_text(text: str) -> Named:
    if len(text) > LONGEST_PASTE:
        raise ValidationError(TOO_MANY)
    # A line at a time, so that ids of different kinds keep their order.
    lines = text.replace("\0", "").splitlines()
    references = list(dict.fromkeys(each for line in lines for each in _references(line)))
    if len(references) > MOST_PICKS:
        raise ValidationError(TOO_MANY)
    keys = find_papers(references)
    papers = Paper.objects.public().in_bulk(keys.values())
    known = {reference: papers[key] for reference, key in keys.items() if key in papers}
    return Named(
        [known[each] for each in references if each in known],
        [f"{each} (not in the catalogue)" for each in references if each not in known],
    )


def _references(line: str) -> list[str]:
    # A bare number is an id here, though in prose it would be a list's numbering.
    words = references_in(read_links(line)) or line.replace(",", " ").replace(";", " ").split()
    return [word.strip('"') for word in words]


def papers_in_file(content: bytes, *, imports_missing: bool) -> Named:
    """A file of papers in any format that can be imported or, failing that, of ids."""

    # Every process loads admin, and few need the parsers.
    from portal.importing.formats.detecting import UNKNOWN, read_papers

    def source() -> Source:
        return Source(BufferedReader(BytesIO(content)), largest_bytes=LARGEST_FILE_BYTES)

    try:
        try:
            items = list(islice(read_papers(source()), MOST_PICKS + 1))
        except UnreadableFile as error:
            if str(error) != UNKNOWN:
                raise
            return papers_in_text(source().text())
    except UnreadableFile as error:
        raise ValidationError(f"The file cannot be read: {error}.") from error
    if len(items) > MOST_PICKS:
        raise ValidationError(TOO_MANY)
    return _match(items, imports_missing=imports_missing)


def _match(items: list[Record | Problem], *, imports_missing: bool) -> Named:
    """Papers that the catalogue has are left as they are, whatever the file says of them."""
    named, entries = Named(), []
    for item in items:
        if isinstance(item, Record):
            try:
                entries.append(Clues.of(clean_record(item)))
            except ValueError as error:
                named.left_out.append(f"line {item.line} ({error})")
        elif item.skipped:
            named.left_out.append(f"line {item.line} ({item.cause})")
    matcher = Matcher(entries, None)
    if imports_missing:
        load_records([clues.record for clues in entries if not matcher.matches(clues)])
        matcher = Matcher(entries, None)
    for clues in entries:
        if found := matcher.matches(clues):
            named.papers.append(found[0].paper)
        else:
            named.left_out.append(f"“{clues.record.title}” (not in the catalogue)")
    return named
