"""One demo site serves every journey. A test that changes things joins as a reader of its own."""

import re
from contextlib import ExitStack
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.live import live_site

# Long enough for the worker to answer on a busy machine.
expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def demo(tmp_path_factory):
    variables = {"PAPERKIN_DEMO": "true", "PAPERKIN_OPEN_SIGNUP": "true"}
    with live_site(tmp_path_factory.mktemp("demo"), "--demo", **variables) as site:
        yield site


@pytest.fixture
def new_page(browser, demo):
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(browser.new_page(base_url=demo.url, **options))


@pytest.fixture
def join(new_page):
    """Gives the page of someone who has just joined."""

    def join(**options):
        page = new_page(**options)
        page.goto("/accounts/signup/")
        page.get_by_label("Username").fill(f"reader-{uuid4().hex[:8]}")
        for field in page.locator("[type=password]").all():
            field.fill("a long enough phrase")
        page.get_by_role("button", name="Join").click()
        page.wait_for_url("**/welcome/")
        return page

    return join


@pytest.fixture(scope="package")
def guest_cookies(browser, demo):
    with browser.new_page() as page:
        page.goto(re.search(r"http://\S+/accounts/\S+", demo.output)[0])
        page.wait_for_url(f"{demo.url}/")
        return page.context.cookies()


@pytest.fixture
def guest(new_page, guest_cookies):
    """The page of the demo's own reader, who has a history."""
    page = new_page()
    page.context.add_cookies(guest_cookies)
    page.goto("/")
    return page
