"""A new reader's first upload, with the real server and worker."""

import re

import pytest
from playwright.sync_api import expect

from tests.live import live_site, wait_until
from tests.support import CHECKOUT

LIBRARY = """
@article{a, title = {Gravitational waves from a black hole merger}, doi = {10.1234/a},
         annote = {Read before Monday}}
@article{b, title = {Black hole horizons and gravitational radiation}, doi = {10.1234/b}}
@unpublished{c, title = {Ringing of a spinning black hole}}
@article{d, year = 2020}
"""


@pytest.mark.parametrize("java_script", [True, False])
def test_an_upload_fills_the_library_and_the_home_page(browser, tmp_path, java_script):
    (tmp_path / "library.bib").write_text(LIBRARY)
    with live_site(tmp_path) as site, browser.new_page(java_script_enabled=java_script) as page:
        site.run("import_papers", CHECKOUT / "portal/demo/catalogue.jsonl")
        page.goto(re.search(r"http://\S+/accounts/\S+", site.output)[0])
        page.locator("[name=username]").fill("reader")
        for password in page.locator("[type=password]").all():
            password.fill("a long enough phrase")
        page.get_by_role("button", name="Create the administrator").click()
        page.get_by_role("link", name="Library", exact=True).click()
        page.get_by_role("link", name="Add papers").click()
        page.get_by_label("File").set_input_files(tmp_path / "library.bib")
        page.get_by_role("button", name="Upload").click()
        expect(page.get_by_text("Finished.")).to_be_visible(timeout=60_000)
        expect(page.locator(".counts dd")).to_have_text(["3", "0", "1"])

        page.get_by_role("link", name="See your library").click()
        expect(page.locator(".card")).to_have_count(3)
        expect(page.locator(".card .note")).to_contain_text("Read before Monday")
        expect(page.locator(".card:has(.private)")).to_contain_text("Ringing")

        def first_recommendation():
            page.goto(site.url)
            return "".join(page.locator("#wishlist .card").all_inner_texts()[:1])

        wait_until(lambda: "gr-qc" in first_recommendation())
