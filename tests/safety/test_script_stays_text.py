"""Markup is planted in all that people write, and no page may come to hold its element."""

import re
from html.parser import HTMLParser

import pytest
from defusedxml import ElementTree
from django.contrib import admin
from django.urls import reverse
from django.utils import timezone

from portal.accounts.models import Reader
from portal.categories.models import Category, Field
from portal.lists.models import Pick
from recommender.digest.feed import issue_feed
from recommender.digest.models import Frequency, Subscription
from recommender.digest.sending import send_due_digests
from tests.support import make_paper, run_queued_jobs

MARKUP = "\"'></title></textarea></script><planted planted=1>"
TEXT = f"Legged robots {MARKUP}"


class Page(HTMLParser):
    """Parses as a browser would, and collects what must not be there."""

    def __init__(self, html):
        super().__init__()
        self.faults, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        named = dict(attrs)
        is_inline_script = tag == "script" and not {"src", "type"} & set(named)
        has_handler = any(re.fullmatch(r"planted|on\w+|hx-on.*", name) for name in named)
        targets = [named.get(name) or "" for name in ("href", "src", "action")]
        leads_to_script = any(url.strip().lower().startswith("javascript:") for url in targets)
        if tag == "planted" or is_inline_script or has_handler or leads_to_script:
            self.faults.append(self.get_starttag_text())

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def planted(client, db):
    """A signed-in administrator, and the addresses of the pages about what they wrote."""
    reader = Reader.objects.create_superuser(MARKUP, first_name=MARKUP, password="a quiet phrase")
    fields = {"abstract": f"{TEXT} ${MARKUP}$", "authors": [MARKUP], "keywords": [MARKUP]}
    fields |= {"venue": MARKUP, "published": timezone.localdate().isoformat()}
    kept = make_paper(TEXT, url="javascript:alert(1)", **fields)
    new = make_paper(f"{TEXT} climb", url=f"https://example.org/{MARKUP}", **fields)
    Category.objects.update(name=MARKUP)
    Field.objects.update(name=MARKUP)
    reader.ratings.create(paper=kept, value="good")
    collection = reader.collections.create(name=MARKUP)
    reader.library.create(paper=kept, note=MARKUP, tags=[MARKUP]).collections.add(collection)
    reader.api_tokens.create(name=MARKUP)
    reader.reset_links.create(issued_by=reader, expires_at=timezone.now(), used_at=timezone.now())
    shared = reader.curated_lists.create(name=MARKUP, description=MARKUP)
    Pick.objects.create(curated_list=shared, paper=new, position=1, note=MARKUP)
    client.force_login(reader)
    return reader, [
        kept.get_absolute_url(),
        new.get_absolute_url(),
        reverse("category", args=["cs.LG"]),
        reverse("collection", args=[collection.pk]),
        reverse("edit-entry", args=[kept.pk]),
        reverse("list", args=[shared.pk]),
        reverse("list-settings", args=[shared.pk]),
    ]


def check(client, address):
    response = client.get(address, follow=True)
    assert response.status_code == 200, address
    assert "script-src 'self';" in response["Content-Security-Policy"], address
    page = Page(response.text)
    assert (address, page.faults) == (address, [])
    return page


def test_the_parser_would_notice():
    assert Page(f'<p title="{MARKUP}">').faults


def test_in_pages(client, planted):
    names = "home browse newest library lists following profile history privacy welcome"
    names += " digest-settings api-tokens account_change_password"
    searches = ["/search/?q=legged", f"/search/?q={MARKUP}"]
    client.get("/")
    run_queued_jobs()
    for address in [*planted[1], *map(reverse, names.split()), *searches]:
        assert MARKUP in check(client, address).text


def test_in_admin(client, planted):
    for model, model_admin in admin.site._registry.items():
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        listing = client.get(reverse(f"{name}_changelist"), follow=True)
        check(client, reverse(f"{name}_changelist"))
        has_row_pages = any(url.name.endswith("_change") for url in model_admin.urls if url.name)
        if has_row_pages and (row := model_admin.get_queryset(listing.wsgi_request).first()):
            check(client, reverse(f"{name}_change", args=[row.pk]))
    assert MARKUP in check(client, "/admin/").text


def test_in_mail(planted, settings, mailoutbox):
    settings.SENDS_MAIL = True
    Subscription.objects.create(
        reader=planted[0], frequency=Frequency.DAILY, address="a@example.org"
    )
    send_due_digests()
    page = Page(mailoutbox[0].alternatives[0].content)
    assert TEXT in page.text and not page.faults


def test_in_the_feed(client, planted):
    entry = ElementTree.fromstring(client.get(issue_feed(planted[0])).content).find("{*}entry")
    assert TEXT in entry.findtext("{*}title") and entry.find("{*}title").get("type") is None
    summary = Page(entry.findtext("{*}summary"))
    assert TEXT in summary.text and not summary.faults
