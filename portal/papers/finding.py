from collections.abc import Sequence

from django.db.models import QuerySet
from django.db.models.expressions import RawSQL
from django.shortcuts import get_object_or_404

from portal.accounts.models import Reader
from portal.papers.identifiers import find_papers
from portal.papers.models import Paper
from portal.sql import slots


def paper_named(reader: Reader, name: str) -> Paper:
    """By its id or, failing that, an alias, arXiv id or DOI. Raises Http404."""
    papers = Paper.objects.visible_to(reader)
    own_id = papers.filter(public_id=name).first()
    return own_id or get_object_or_404(papers, pk=find_papers([name]).get(name))


def paper_numbered(reader: Reader, number: int) -> Paper:
    """Raises Http404."""
    return get_object_or_404(Paper.objects.visible_to(reader), pk=number)


def keep_among(papers: QuerySet[Paper], ids: Sequence[int]) -> list[int]:
    """Those ids that belong to the papers, in the order given."""
    if not ids:
        return []
    # The ORM would prepare each of hundreds of ids on its own.
    allowed = set(papers.filter(pk__in=RawSQL(slots(ids), ids)).values_list("pk", flat=True))
    return [pk for pk in ids if pk in allowed]


def in_order(ids: Sequence[int]) -> list[Paper]:
    papers = Paper.objects.in_bulk(ids)
    return [papers[pk] for pk in ids if pk in papers]
