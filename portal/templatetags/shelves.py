from django import template
from django.db.models import Exists, OuterRef

from portal.accounts.requests import ReaderRequest
from portal.library.forms import EntryForm
from portal.lists.models import CuratedList
from portal.papers.models import Paper

register = template.Library()


@register.inclusion_tag("library/shelves.html")
def shelves(request: ReaderRequest, paper: Paper) -> dict[str, object]:
    """On a paper's page: the reader's note and collections, and the lists that they edit."""
    has_paper = Exists(paper.picks.filter(curated_list=OuterRef("pk")))
    return {
        "paper": paper,
        "form": EntryForm(request.user, paper),
        "lists": CuratedList.objects.editable_by(request.user).annotate(has_paper=has_paper),
    }
