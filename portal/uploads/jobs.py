"""The worker's side. Progress commits with the papers, so a second run carries on exactly."""

from collections.abc import Iterable, Iterator
from functools import partial

from django.db import transaction

from portal.harvesting.lookup import look_up
from portal.importing.batches import write_in_batches
from portal.importing.formats.detecting import read_papers
from portal.importing.loading import Authority, load_records
from portal.importing.records import Record
from portal.importing.report import Problem, UnreadableFile
from portal.importing.sources import Source
from portal.jobs.queueing import Queue, request_job
from portal.library.writing import Arrival, keep_papers
from portal.papers.models import Identifier, Paper
from portal.uploads.ending import LOOK_UP_LINKS, finish
from portal.uploads.models import Upload
from portal.uploads.storing import stored_file

# Each DOI is a request of its own, while arXiv takes many ids at once.
DOIS_PER_TURN = 5


def import_file(upload_id: int) -> None:
    if not (upload := Upload.objects.unfinished().filter(pk=upload_id).first()):
        return
    report = upload.report()

    def write(records: list[Record | Problem]) -> None:
        if upload.for_catalogue:
            load_records(records, report, authority=Authority.OWNER)
        else:
            keep = partial(_keep, upload)
            load_records(
                records, report, authority=Authority.READER, reader=upload.reader, on_loaded=keep
            )
        upload.reached = records[-1].line
        upload.save_progress(report)

    with stored_file(upload) as file:
        try:
            write_in_batches(_after(report.counts.total(), read_papers(Source(file))), write)
        except UnreadableFile as error:
            finish(upload, str(error))
        else:
            finish(upload)


def look_up_links(upload_id: int) -> None:
    """Takes one short turn and queues the next, so that others' uploads pass in between."""
    if not (upload := Upload.objects.unfinished().filter(pk=upload_id).first()):
        return
    arxiv_ids = [value for kind, value in upload.links if kind == Identifier.Kind.ARXIV]
    dois = [value for kind, value in upload.links if kind == Identifier.Kind.DOI][:DOIS_PER_TURN]
    found = list(look_up(arxiv_ids, dois))
    report = upload.report()
    with transaction.atomic():
        # A worker killed just after queueing the next turn leaves two jobs: only one may count.
        if not Upload.objects.select_for_update().filter(pk=upload_id, reached=upload.reached):
            return
        load_records(found, report, authority=Authority.SERVICE, on_loaded=partial(_keep, upload))
        asked = {*arxiv_ids, *dois}
        upload.links = [[kind, value] for kind, value in upload.links if value not in asked]
        upload.reached += len(asked)
        upload.save_progress(report)
        if upload.links:
            request_job(Queue.UPLOADS, LOOK_UP_LINKS, upload.pk)
        else:
            finish(upload)


def _after(counted: int, items: Iterable[Record | Problem]) -> Iterator[Record | Problem]:
    """What an earlier run left. It counted every record and skip, but no remark."""
    for item in items:
        if not counted:
            yield item
        elif isinstance(item, Record) or item.skipped:
            counted -= 1


def _keep(upload: Upload, loaded: list[tuple[Record, Paper]]) -> None:
    arrivals = [
        Arrival(paper.pk, record.own_note, record.own_tags, record.own_folders)
        for record, paper in loaded
    ]
    keep_papers(upload.reader, arrivals)
