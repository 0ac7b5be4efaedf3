"""Each parser, the samples to damage for it, and the errors by which it may refuse them."""

import gzip
import io
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from portal.backups.archive import BackupError, read_archive, write_archive
from portal.harvesting.client import MALFORMED
from portal.harvesting.errors import HarvestError
from portal.harvesting.services import arxiv, arxiv_oai, biorxiv, crossref, openalex
from portal.importing.cleaning import clean_record
from portal.importing.dates import parse_published, parse_time
from portal.importing.formats.detecting import read_papers
from portal.importing.markup import plain_text
from portal.importing.records import Record
from portal.importing.report import UnreadableFile
from portal.importing.sources import Source
from portal.papers.identifiers import parse_arxiv_id, parse_doi, parse_pubmed_id
from portal.papers.tex import bibtex_to_text, tex_to_text
from portal.search.queries import parse_query
from tests.fuzz import samples
from tests.harvesting import replies
from tracking.importing.rows import read_activity

ENTRIES = [{"table": "notes"}, [1, "first"]]


@dataclass
class Target:
    parse: Callable[[bytes], object]
    samples: list
    refusals: tuple = ()

    def __post_init__(self):
        self.samples = [text.encode() if isinstance(text, str) else text for text in self.samples]

    def feed(self, data):
        with suppress(*self.refusals):
            self.parse(data)


def _source(data):
    return Source(io.BufferedReader(io.BytesIO(data)))


def _clean(items):
    for item in items:
        if isinstance(item, Record):
            try:
                record = clean_record(item)
            except ValueError:
                continue
            for text in [record.title, record.abstract, record.doi, record.url, *record.authors]:
                assert b"\0" not in text.encode(), "no database could store this"


def _text(parse, texts, *refusals):
    return Target(lambda data: parse(data.decode(errors="replace")), texts, refusals)


def _reply(parse, sample):
    def read(data):
        records = []
        with suppress(HarvestError, *MALFORMED):
            records = parse(data)
        _clean(records)

    return Target(read, [sample])


def _read_backup(data):
    with TemporaryDirectory() as folder:
        (file := Path(folder, "backup")).write_bytes(data)
        assert list(read_archive(file)) == ENTRIES, "damage went unnoticed"


def _backup():
    with TemporaryDirectory() as folder:
        write_archive(file := Path(folder, "backup"), ENTRIES)
        return gzip.decompress(file.read_bytes())


def _packed(data):
    return gzip.compress(data, mtime=0)


ATOM, BIORXIV = replies.atom("2001.00001"), replies.details(replies.preprint(1))
TARGETS = {
    **{
        f"bibliography {number}": Target(
            lambda data: _clean(read_papers(_source(data))), [sample], (UnreadableFile,)
        )
        for number, sample in enumerate([*samples.BIBLIOGRAPHIES, ATOM, BIORXIV], 1)
    },
    "activity": Target(
        lambda data: list(read_activity(_source(data))), [samples.ACTIVITY], (UnreadableFile,)
    ),
    "tex": _text(tex_to_text, [samples.TEX]),
    "bibtex field": _text(bibtex_to_text, [samples.TEX]),
    "markup": _text(plain_text, [samples.MARKUP]),
    "date": _text(parse_published, samples.DATES, ValueError),
    "time": _text(parse_time, samples.DATES, ValueError),
    "doi": _text(parse_doi, samples.IDENTIFIERS),
    "arxiv id": _text(parse_arxiv_id, samples.IDENTIFIERS),
    "pubmed id": _text(parse_pubmed_id, samples.IDENTIFIERS),
    "query": _text(lambda text: parse_query(text).condition, [samples.QUERY]),
    "arxiv": _reply(arxiv.parse_atom, ATOM),
    "arxiv oai": _reply(lambda data: arxiv_oai._page(data).records, replies.oai_page(1)),
    "biorxiv": _reply(biorxiv.parse_details, BIORXIV),
    "crossref": _reply(lambda data: [crossref._parse_work(data)], samples.CROSSREF),
    "openalex": _reply(
        lambda data: openalex._page(data, True).records, replies.works(replies.work(1))
    ),
    "backup": Target(_read_backup, [_packed(_backup())], (BackupError,)),
    "backup content": Target(lambda data: _read_backup(_packed(data)), [_backup()], (BackupError,)),
}
