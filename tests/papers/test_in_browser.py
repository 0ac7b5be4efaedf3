import json
import re

import pytest
from playwright.sync_api import expect

from tests.live import live_site

PASSWORD = "a long test password"
PAPERS = [
    {"id": "maths", "title": "Bounds", "abstract": r"Both $x^2$ and $\sim$10, but $\ours$."},
    {"id": "prices", "title": "Between $5 and $10"},
    {"id": "link", "title": r"$\href{https://example.org}{x}$"},
    {"id": "wide", "title": f"$\\frac{{{'x' * 200}}}{{2}}$ {'y' * 200}"},
]


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (folder / "papers.jsonl").write_text("\n".join(map(json.dumps, PAPERS)))
    with live_site(folder, DJANGO_SUPERUSER_PASSWORD=PASSWORD) as site:
        site.run("import_papers", folder / "papers.jsonl").check_returncode()
        site.run("createsuperuser", "--noinput", "--username=reader", "--email=").check_returncode()
        yield site


@pytest.fixture
def page(browser, site):
    with browser.new_context(base_url=site.url, viewport={"width": 360, "height": 740}) as context:
        page = context.new_page()
        page.goto("/search/?q=bounds")
        page.fill("[name=login]", "reader")
        page.fill("[name=password]", PASSWORD)
        page.press("[name=password]", "Enter")
        page.wait_for_url("**/search/?q=bounds")
        yield page


def test_maths_loads_when_an_abstract_opens(page):
    assert page.evaluate("typeof katex") == "undefined"
    page.click(".card summary")
    expect(page.locator(".abstract .katex")).to_have_count(2)
    expect(page.locator(".abstract")).to_contain_text(r"$\ours$")


def test_prices_survive_and_maths_is_contained(page):
    page.goto("/browse/all/")
    expect(page.locator("h3 .katex")).to_have_count(2)
    expect(page.get_by_text("Between $5 and $10")).to_be_visible()
    expect(page.locator(".katex a")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_rating_is_given_changed_and_removed(page):
    for label, pressed in [("Good", ["Good"]), ("Bad", ["Bad"]), ("Bad", [])]:
        page.get_by_role("button", name=label).click()
        expect(page.get_by_role("button", pressed=True)).to_have_text(pressed)
        expect(page.get_by_role("button", name=label)).to_be_focused()


def test_failed_rating_is_reported(page):
    page.context.set_offline(True)
    page.get_by_role("button", name="Good").click()
    expect(page.get_by_role("alert")).to_contain_text("not saved")


def test_rating_after_the_session_ends_asks_for_sign_in(page):
    page.context.clear_cookies(name="sessionid")
    page.get_by_role("button", name="Good").click()
    expect(page).to_have_url(re.compile("/accounts/login/"))
