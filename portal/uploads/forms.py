import gzip
import zlib
from contextlib import suppress
from typing import IO, Any, NamedTuple

from django import forms

from portal.accounts.models import Reader
from portal.importing.sources import GZIP_MAGIC
from portal.uploads import limits
from portal.uploads.links import Pasted, read_links
from portal.uploads.storing import PART_BYTES

FORMATS = "BibTeX, RIS, PubMed, EndNote or Web of Science text, CSL-JSON, CSV, TSV or JSON Lines"


class Extent(NamedTuple):
    """How much a file holds once unpacked."""

    size: int
    lines: int


class RateLimitedForm(forms.Form):
    def __init__(self, reader: Reader, *args: Any) -> None:
        super().__init__(*args)
        self.reader = reader

    def clean(self) -> None:
        if not limits.has_uploads_left(self.reader):
            [only_field] = self.fields
            limit = f"{limits.UPLOADS_PER_HOUR} uploads and pastes an hour"
            self.add_error(only_field, f"You have reached the limit of {limit}. Try again later.")


class FileForm(RateLimitedForm):
    file = forms.FileField(max_length=255)
    extent: Extent

    def __init__(self, reader: Reader, *args: Any, largest_bytes: int) -> None:
        super().__init__(reader, *args)
        self.largest_bytes = largest_bytes
        limit = f"{largest_bytes // limits.MEGABYTE} MB"
        self.too_large = f"The file holds over {limit}. Split it, and upload each part."
        field = self.fields["file"]
        field.help_text = f"{FORMATS}. Up to {limit}; a .gz may unpack to as much."
        field.widget.attrs |= {
            "data-largest-bytes": largest_bytes,
            "data-too-large": self.too_large,
        }

    def clean_file(self) -> Any:
        file = self.cleaned_data["file"]
        self.extent = _measure(file, self.largest_bytes)
        if max(file.size, self.extent.size) > self.largest_bytes:
            raise forms.ValidationError(self.too_large)
        return file


class LinksForm(RateLimitedForm):
    links = forms.CharField(
        label="arXiv ids, DOIs or their URLs",
        max_length=limits.LONGEST_PASTE,
        help_text=f"Up to {limits.MOST_LINKS} at a time, {limits.UPLOADS_PER_HOUR} times an hour.",
        widget=forms.Textarea(
            {"rows": 4, "placeholder": "1706.03762\nhttps://doi.org/10.1038/nature14539"}
        ),
    )

    def clean_links(self) -> Pasted:
        pasted = read_links(self.cleaned_data["links"])
        if not pasted.names:
            raise forms.ValidationError("Found no arXiv id or DOI in this.")
        if len(pasted.names) > limits.MOST_LINKS:
            raise forms.ValidationError(
                f"That is {len(pasted.names):,} links. Paste up to {limits.MOST_LINKS} at a time."
            )
        return pasted


def _measure(file: IO[bytes], largest_bytes: int) -> Extent:
    """Stops just past `largest_bytes`, however much more a .gz would unpack to."""
    is_packed = file.read(len(GZIP_MAGIC)) == GZIP_MAGIC
    file.seek(0)
    content = gzip.GzipFile(fileobj=file, mode="rb") if is_packed else file
    size = lines = 0
    # The import reads as far as the damage, and reports it.
    with suppress(EOFError, zlib.error, gzip.BadGzipFile):
        while size <= largest_bytes and (part := content.read(PART_BYTES)):
            size += len(part)
            lines += part.count(b"\n")
    return Extent(size, lines)
