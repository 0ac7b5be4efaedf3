"""Every kind of page, found by following links: axe-core in both themes, and a phone's width."""

import re
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe

from tests.journeys.steps import draft_list, press

PHONE = {"width": 360, "height": 780}
NOT_PAGES = ("/admin/", "/api/v1/", "/export/", "/out/", "/privacy/download/")
# Nothing links to these, or only in some states.
UNLINKED = ["/nowhere/", "/search/?q=black+hole", "/search/?q=%22zzz%22", "/sources/"]
AXE_OPTIONS = {"resultTypes": ["violations"], "preload": False}
# Cards are all alike, and axe's time goes with the size of the page.
THIN_OUT = "document.querySelectorAll('.card:nth-child(n+3)').forEach(card => card.remove())"
LINKS = "[...document.querySelectorAll(`a[href^='/']`)].map(a => a.getAttribute('href'))"
IS_TOO_WIDE = "document.documentElement.scrollWidth > document.documentElement.clientWidth"
UNFOLD = "document.querySelectorAll('main details').forEach(each => { each.open = true })"


def kind_of(address):
    return re.sub(r"(papers|fields|categories|for-you)/[^/]+|\d+", r"\1*", address)


def crawl(page, addresses):
    """Go to `addresses`, and to one page of each kind that they lead to."""
    kinds = set(map(kind_of, addresses))
    for address in addresses:
        page.goto(address)
        links = page.evaluate(LINKS)
        for path in (urlsplit(link).path for link in links):
            if kind_of(path) not in kinds and not path.startswith(NOT_PAGES):
                kinds.add(kind_of(path))
                addresses.append(path)
        yield address


def faults(page):
    found = []
    is_too_wide = page.evaluate(IS_TOO_WIDE)
    page.evaluate(THIN_OUT)
    page.evaluate(UNFOLD)
    if is_too_wide or page.evaluate(IS_TOO_WIDE):
        found.append("scrolls sideways")
    # Only colours differ in the dark.
    for scheme, rules in [("light", {}), ("dark", {"runOnly": ["color-contrast"]})]:
        page.emulate_media(color_scheme=scheme)
        found += [
            f"{scheme}: {violation['id']} at {violation['nodes'][0]['target']}"
            for violation in violations(page, AXE_OPTIONS | rules)
            if violation["impact"] in ("serious", "critical")
        ]
    return found


def violations(page, options):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    return page.evaluate("options => axe.run(options).then(all => all.violations)", options)


def faults_by_page(page, addresses):
    page.set_viewport_size(PHONE)
    return {address: found for address in crawl(page, addresses) if (found := faults(page))}


def fill_shelves(page):
    page.goto("/search/?q=attention")
    press(page, "Follow this phrase")
    page.goto("/search/?q=attention")
    page.locator(".card h3 a").first.click()
    page.get_by_text("Note and collections").click()
    page.locator("[name=note]").fill("unbroken" * 20)
    page.locator("[name=new_collection]").fill("Unbroken" * 10)
    press(page, "Keep in library")
    draft_list(page, "Unbroken" * 10, "Attention Is All You Need")


def test_a_readers_pages(guest):
    fill_shelves(guest)
    addresses = ["/", urlsplit(guest.url).path, "/lists/1/", *UNLINKED]
    assert faults_by_page(guest, addresses) == {}
    assert {"/trending/", "/following/", "/welcome/rate/", "/privacy/delete/"} < set(addresses)


def test_a_strangers_pages(new_page):
    addresses = ["/accounts/login/", "/accounts/link/spent/", "/digest/rate/spent/"]
    assert faults_by_page(new_page(), addresses) == {}
