"""Downloads. Each takes its format from `?format=`."""

from collections.abc import Iterable
from itertools import chain

from django.http import Http404, StreamingHttpResponse
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from portal.accounts.requests import ReaderRequest
from portal.exporting.formats import FORMATS
from portal.exporting.records import records_of
from portal.importing.records import Record
from portal.lists.models import CuratedList
from portal.papers.models import Paper

LONGEST_FILE_NAME = 60


@require_safe
def export_paper(request: ReaderRequest, paper_id: int) -> StreamingHttpResponse:
    papers = Paper.objects.visible_to(request.user).filter(pk=paper_id)
    return _download(request, get_object_or_404(papers).title, records_of(papers))


@require_safe
def export_list(request: ReaderRequest, list_id: int) -> StreamingHttpResponse:
    curated_list = get_object_or_404(CuratedList.objects.visible_to(request.user), pk=list_id)
    papers = Paper.objects.visible_to(request.user).filter(picks__curated_list=curated_list)
    in_order = papers.order_by("picks__position", "picks__pk")
    return _download(request, curated_list.name, records_of(in_order))


@require_safe
def export_library(request: ReaderRequest) -> StreamingHttpResponse:
    papers = Paper.objects.visible_to(request.user).filter(library_entries__reader=request.user)
    in_order = papers.order_by("library_entries__pk")
    return _download(request, "library", records_of(in_order, owner=request.user))


@require_safe
def export_catalogue(request: ReaderRequest) -> StreamingHttpResponse:
    return _download(request, "catalogue", records_of(Paper.objects.public().order_by("pk")))


def _download(
    request: ReaderRequest, name: str, records: Iterable[Record]
) -> StreamingHttpResponse:
    chosen = FORMATS.get(request.GET.get("format", "bibtex"))
    if chosen is None:
        raise Http404
    file_name = f"{slugify(name)[:LONGEST_FILE_NAME] or 'papers'}.{chosen.extension}"
    return StreamingHttpResponse(
        chain([chosen.mark], chosen.write(records)),
        content_type=f"{chosen.media_type}; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, file_name)},
    )
