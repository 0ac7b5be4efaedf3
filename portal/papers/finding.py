from django.shortcuts import get_object_or_404

from portal.accounts.models import Reader
from portal.papers.identifiers import find_papers
from portal.papers.models import Paper


def paper_named(reader: Reader, name: str) -> Paper:
    """By its id or, failing that, an alias, arXiv id or DOI. Raises Http404."""
    papers = Paper.objects.visible_to(reader)
    own_id = papers.filter(public_id=name).first()
    return own_id or get_object_or_404(papers, pk=find_papers([name]).get(name))


def paper_numbered(reader: Reader, number: int) -> Paper:
    """Raises Http404."""
    return get_object_or_404(Paper.objects.visible_to(reader), pk=number)
