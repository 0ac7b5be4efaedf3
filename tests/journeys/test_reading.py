"""The whole product: the real server and worker, in a real browser."""

import re

from playwright.sync_api import expect

from tests.live import live_site

PANELS = ["interesting", "similar-interests", "similar-behaviors", "potential"]


def wishlist(page):
    return page.locator("#wishlist .card")


def test_reading_and_rating_change_the_recommendations(browser, tmp_path):
    with live_site(tmp_path, "--demo") as site, browser.new_page() as page:
        page.goto(re.search(r"http://\S+/accounts/\S+", site.output)[0])
        expect(wishlist(page)).to_have_count(10)
        for panel in PANELS:
            expect(page.locator(f"#{panel} .card").first).to_be_visible()
        expect(wishlist(page).filter(has_text="gr-qc")).to_have_count(0)

        first = wishlist(page).first.get_attribute("data-paper")
        wishlist(page).first.locator("h3 a").click()
        page.wait_for_url("**/papers/**")
        page.go_back()
        expect(page.locator(f'.card[data-paper="{first}"]')).to_have_count(0)

        page.goto(f"{site.url}/search/?q=black+hole")
        links = page.locator('.card a[href^="/papers/"]').evaluate_all(
            "all => all.map(a => a.href)"
        )
        opened = list(dict.fromkeys(links))[:5]
        for link in opened:
            page.goto(link)
        page.get_by_role("button", name="Good").first.click()
        expect(page.get_by_role("button", name="Good", pressed=True)).to_be_visible()

        page.goto(site.url)
        expect(wishlist(page).filter(has_text="gr-qc").first).to_be_visible(timeout=20_000)
        shown = page.locator(".card a").evaluate_all("all => all.map(a => a.href)")
        assert len(opened) == 5
        assert not set(opened) & set(shown)
