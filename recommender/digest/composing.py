"""What goes into a digest, and the message that carries it."""

from datetime import datetime, time
from email.utils import make_msgid
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMultiAlternatives
from django.db.models import Exists, OuterRef
from django.template.defaultfilters import pluralize
from django.template.loader import render_to_string
from django.utils import timezone

from portal.following.matches import new_matches
from portal.ratings.models import Rating
from recommender.digest.links import RATE, UNSUBSCRIBE
from recommender.digest.models import Subscription
from recommender.lists.computing import best_new_papers
from recommender.lists.reasons import RecommendedCard
from tracking.reading.activity import unread_papers

BEST_PAPERS = 10
FOLLOWED_PAPERS = 20
# Stands in for an expert when the rating of a match is credited.
FOLLOWING = "following"


class Digest(NamedTuple):
    best: list[RecommendedCard]
    followed: list[RecommendedCard]

    @property
    def cards(self) -> list[RecommendedCard]:
        return self.best + self.followed


def choose_papers(subscription: Subscription) -> Digest:
    reader, since = subscription.reader, subscription.new_since()
    recent = reader.sent_papers.filter(paper__published_on__gte=since)
    sent = set(recent.values_list("paper", flat=True))
    best = best_new_papers(reader.pk, since, sent, BEST_PAPERS)
    matches = new_matches(reader, timezone.make_aware(datetime.combine(since, time.min)))
    unsent = matches.filter(published_on__gte=since).exclude(
        pk__in=sent | {card.paper.pk for card in best}
    )
    unread = unsent.filter(Exists(unread_papers(reader).filter(pk=OuterRef("pk"))))
    followed = [
        RecommendedCard(paper, categories=(), rating=None, expert=FOLLOWING)
        for paper in unread[:FOLLOWED_PAPERS]
    ]
    return Digest(best, followed)


def write_message(subscription: Subscription, digest: Digest) -> EmailMultiAlternatives:
    reader_id, count = subscription.pk, len(digest.cards)
    sections = {"New for you": digest.best, "From what you follow": digest.followed}
    # No title goes into the subject, which mail servers log beside the address.
    subject = f"Paperkin: {count} new paper{pluralize(count)} for you"
    unsubscribe = UNSUBSCRIBE.address(reader_id)
    context = {
        "subject": subject,
        "sections": [
            (heading, [_entry(reader_id, card) for card in cards])
            for heading, cards in sections.items()
            if cards
        ],
        "site_url": settings.SITE_URL,
        "unsubscribe": unsubscribe,
    }
    message = EmailMultiAlternatives(
        subject,
        render_to_string("digest/message.txt", context),
        to=[subscription.address],
        headers={
            "List-Unsubscribe": f"<{unsubscribe}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            "Auto-Submitted": "auto-generated",
            "Message-ID": make_msgid(domain=urlsplit(settings.SITE_URL).hostname),
        },
    )
    message.attach_alternative(render_to_string("digest/message.html", context), "text/html")
    return message


def _entry(reader_id: int, card: RecommendedCard) -> dict[str, Any]:
    paper = card.paper
    return {
        "card": card,
        "url": settings.SITE_URL + paper.get_absolute_url(),
        # A paper's id outlives a merge, and its number does not.
        "ratings": [
            (label, RATE.address(reader_id, paper.public_id, value, card.expert))
            for value, label in Rating.Value.choices
        ],
    }
