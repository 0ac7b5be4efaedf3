"""The Content Security Policy, as Chromium enforces it."""

import json

import pytest

from tests.accounts.provider import CLIENT_ID, SECRET, running_provider
from tests.live import live_site

PAPER = {
    "id": "planted",
    "title": r"On $\vec{x}$ and $\sqrt{\frac{a}{b}}$",
    "abstract": r"$\href{javascript:alert(1)}{x}$ $\htmlId{planted}{x}$ $\text{<img id=planted>}$",
}
PREPARE = """
from portal.accounts.models import Reader
from portal.papers.models import Paper
Reader.objects.create_superuser("owner", password="a long quiet phrase")
Reader.objects.create_user("imported")
Paper.objects.update(abstract=%r)
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (folder / "papers.jsonl").write_text(json.dumps(PAPER))
    with (
        running_provider() as provider,
        live_site(
            folder,
            PAPERKIN_WEB_WORKERS="1",
            PAPERKIN_OIDC_URL=provider.url,
            PAPERKIN_OIDC_CLIENT_ID=CLIENT_ID,
            PAPERKIN_OIDC_CLIENT_SECRET=SECRET,
            PAPERKIN_OIDC_DOMAINS="example.org",
        ) as site,
    ):
        site.run("import_papers", folder / "papers.jsonl").check_returncode()
        # Past the importer, which would clean the abstract.
        site.run("shell", "-c", PREPARE % PAPER["abstract"]).check_returncode()
        yield site


@pytest.fixture
def page(browser, site):
    violations = []
    with browser.new_context(base_url=site.url) as context:
        context.expose_function("report", lambda violation: violations.append(violation))
        context.add_init_script(
            "addEventListener('securitypolicyviolation',"
            " event => report(`${event.violatedDirective} ${event.sourceFile}`))"
        )
        page = context.new_page()
        page.goto("/accounts/login/")
        yield page
        page.wait_for_load_state("networkidle")
    assert violations == []


@pytest.fixture
def owner(page):
    page.fill("[name=login]", "owner")
    page.fill("[name=password]", "a long quiet phrase")
    page.get_by_role("button", name="Sign in", exact=True).click()
    page.wait_for_selector("details.menu")
    return page


def test_maths_is_typeset_and_stays_text(owner):
    owner.goto("/papers/planted/")
    owner.wait_for_function("() => document.querySelectorAll('.katex').length >= 5")
    assert owner.locator("#planted, [href^='javascript:'], .katex img").count() == 0


def test_htmx_posts(owner):
    owner.goto("/papers/planted/")
    with owner.expect_response(
        lambda reply: "hx-request" in reply.request.headers and reply.request.method == "POST"
    ) as posted:
        owner.locator("button[value=good]").first.click()
    assert posted.value.ok


def test_admin_completes_names(owner):
    owner.goto("/admin/portal/invitation/add/")
    owner.click(".select2-selection")
    owner.get_by_role("option", name="imported").click()
    assert "imported" in owner.inner_text(".select2-selection")


def test_the_api_viewer_opens_an_operation(owner):
    owner.goto("/api/v1/")
    owner.goto(json.loads(owner.inner_text("pre"))["reference"])
    owner.locator(".opblock-summary").first.click()
    assert owner.wait_for_selector(".responses-table").is_visible()


def test_the_provider_is_reached_and_returns(page):
    page.get_by_role("button", name="Sign in with").click()
    assert page.inner_text("details.menu summary") == "new"
