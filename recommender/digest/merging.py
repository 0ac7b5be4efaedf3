from django.dispatch import receiver

from portal.papers.models import Paper
from portal.signals import papers_merged
from recommender.digest.models import SentPaper


@receiver(papers_merged)
def move_sent_papers(keep: Paper, duplicate: Paper, **_: object) -> None:
    """Whoever was sent either paper has been sent the merged one."""
    have_both = SentPaper.objects.filter(paper=keep).values("reader")
    SentPaper.objects.filter(paper=duplicate).exclude(reader__in=have_both).update(paper=keep)
