from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from portal.exporting.bibtex import write_bibtex
from portal.exporting.csl import write_csl
from portal.exporting.plain import write_csv, write_jsonl
from portal.exporting.ris import write_ris
from portal.importing.records import Record


@dataclass(frozen=True)
class Format:
    extension: str
    media_type: str
    write: Callable[[Iterable[Record]], Iterator[str]]
    # Begins a download. Excel reads a file as UTF-8 only after a byte order mark.
    mark: str = ""


FORMATS = {
    "jsonl": Format("jsonl", "application/jsonl", write_jsonl),
    "bibtex": Format("bib", "application/x-bibtex", write_bibtex),
    "ris": Format("ris", "application/x-research-info-systems", write_ris),
    "csl-json": Format("json", "application/vnd.citationstyles.csl+json", write_csl),
    "csv": Format("csv", "text/csv", write_csv, mark="\ufeff"),
}
