"""A reader's wish-list as a private Atom feed."""

import re
import secrets

from django.conf import settings
from django.urls import reverse
from django.utils import timezone
from django.utils.feedgenerator import Atom1Feed
from django.utils.html import format_html_join

from portal.accounts.models import Reader, hash_token
from recommender.digest.models import Feed
from recommender.lists.reading import recommend

ENTRIES = 30
# XML 1.0 has no way to write these, even escaped.
NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def issue_feed(reader: Reader) -> str:
    """Return a new address, which cannot be had again. An earlier one stops working."""
    token = secrets.token_urlsafe(32)
    fresh = {"token_hash": hash_token(token), "created_at": timezone.now()}
    Feed.objects.update_or_create(reader=reader, defaults=fresh)
    return settings.SITE_URL + reverse("feed", args=[token])


def write_feed(reader: Reader, path: str) -> Atom1Feed:
    site = settings.SITE_URL
    feed = Atom1Feed(
        title="Paperkin: papers for you",
        link=f"{site}/",
        description="",
        author_name="Paperkin",
        feed_url=site + path,
        feed_guid=f"{site}/#reader-{reader.pk}",
    )
    for card in recommend(reader, place="wishlist", scope="month", count=ENTRIES).cards:
        address = site + card.paper.get_absolute_url()
        paragraphs = filter(None, [card.reason, card.paper.abstract])
        feed.add_item(
            title=_writable(card.paper.title),
            link=address,
            unique_id=address,
            author_name=_writable(", ".join(card.paper.authors)) or None,
            # Atom's summary is HTML, so the text is escaped once more than XML needs.
            description=_writable(format_html_join("", "<p>{}</p>", zip(paragraphs))),
            updateddate=card.paper.added_at,
        )
    return feed


def _writable(text: str) -> str:
    return NOT_XML.sub(" ", text)
