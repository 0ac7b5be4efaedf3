"""Taking in a file or some links, and handing them to the worker."""

from typing import IO

from django.db import transaction

from portal.accounts.models import Reader
from portal.importing.report import Problem, Report, quote
from portal.jobs.queueing import Queue, request_job
from portal.library.writing import Arrival, announce_change, keep_papers
from portal.papers.identifiers import find_papers
from portal.uploads.ending import IMPORT_FILE, LOOK_UP_LINKS, finish, forget_old_uploads
from portal.uploads.forms import Extent
from portal.uploads.links import Pasted
from portal.uploads.models import Upload
from portal.uploads.storing import store_file


def start_file(
    reader: Reader, file: IO[bytes], extent: Extent, *, for_catalogue: bool = False
) -> Upload:
    forget_old_uploads()
    upload = reader.uploads.create(
        file_name=file.name, length=extent.lines, for_catalogue=for_catalogue
    )
    store_file(upload, file)
    request_job(Queue.UPLOADS, IMPORT_FILE, upload.pk)
    return upload


def start_links(reader: Reader, pasted: Pasted) -> Upload:
    """Papers that the site has are kept at once. Only the others are looked up."""
    forget_old_uploads()
    names = {f"{kind}:{value}": (kind, value) for kind, value in pasted.names}
    report = Report()
    for text in pasted.not_understood:
        report.note(Problem(0, f"{quote(text)} is not an arXiv id, a DOI or a link to one."))
    with transaction.atomic():
        held = find_papers(names)
        keep_papers(reader, [Arrival(paper_id) for paper_id in held.values()])
        report.counts["merged"] = len(held)
        missing = [name for reference, name in names.items() if reference not in held]
        upload = reader.uploads.create(links=missing, length=len(missing))
        upload.save_progress(report)
        if not missing:
            finish(upload)
            return upload
        if held:
            announce_change(reader)
        request_job(Queue.UPLOADS, LOOK_UP_LINKS, upload.pk)
    return upload
