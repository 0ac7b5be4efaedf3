import json
from datetime import UTC, datetime

from django.template.loader import render_to_string
from playwright.sync_api import expect

from tests.journeys.steps import go_home, pick_category, press, search, wishlist

PANELS = ["interesting", "similar-interests", "similar-behaviors", "potential"]
SECTIONS = '<div id="sections">'
A_DAY_PASSES = """
from datetime import timedelta
from django.db.models import F
Attendance.objects.update(latest_at=F("latest_at") - timedelta(days=1))
"""


def test_reading_and_rating_change_the_recommendations(guest):
    page = guest
    expect(wishlist(page)).to_have_count(10)
    for panel in PANELS:
        expect(page.locator(f"#{panel} .card").first).to_be_visible()
    expect(wishlist(page).filter(has_text="gr-qc")).to_have_count(0)

    first = wishlist(page).first.get_attribute("data-paper")
    wishlist(page).first.locator("h3 a").click()
    page.wait_for_url("**/papers/**")
    page.go_back()
    expect(page.locator(f'.card[data-paper="{first}"]')).to_have_count(0)

    search(page, "black hole")
    opened = page.locator(".card h3 a").evaluate_all("all => all.map(a => a.href)")[:5]
    for link in opened:
        page.goto(link)
    press(page, "Good")
    expect(page.get_by_role("button", name="Good", pressed=True)).to_be_visible()

    go_home(page)
    expect(wishlist(page).filter(has_text="gr-qc").first).to_be_visible()
    shown = page.locator(".card h3 a").evaluate_all("all => all.map(a => a.href)")
    assert len(opened) == 5
    assert not set(opened) & set(shown)


def test_the_next_morning_shows_what_is_new(join, demo, tmp_path):
    page = join()
    pick_category(page, "quant-ph")
    search(page, "qutrit")
    press(page, "Follow this phrase")
    today = datetime.now(UTC).date().isoformat()
    arrivals = [
        {"title": "A qutrit, announced today", "published": today, "categories": ["quant-ph"]},
        {"title": "A back-filled paper", "published": "2001-01-01", "categories": ["quant-ph"]},
    ]
    (tmp_path / "new.jsonl").write_text("\n".join(map(json.dumps, arrivals)))
    demo.run("import_papers", tmp_path / "new.jsonl").check_returncode()
    demo.run("shell", "-c", A_DAY_PASSES).check_returncode()

    page.goto("/")
    expect(page.get_by_role("link", name="1 new from what you follow")).to_be_visible()
    page.get_by_role("link", name="New since your last visit").click()
    expect(wishlist(page).locator("h3")).to_have_text(["A qutrit, announced today"])


def test_dismissing_can_be_undone_and_otherwise_lasts(join):
    page = join()
    pick_category(page, "cs.CL")
    kept, gone = (page.locator(f"#{wishlist(page).nth(n).get_attribute('id')}") for n in (0, 1))
    press(kept, "Dismiss")
    press(kept, "Undo")
    press(gone, "Dismiss")
    expect(gone).to_contain_text("Dismissed")
    go_home(page)
    expect(kept).to_be_visible()
    expect(gone).to_have_count(0)


def test_a_collection_has_recommendations_of_its_own(join):
    page = join()
    pick_category(page, "cs.CL")
    search(page, "black hole entropy")
    page.locator(".card h3 a").first.click()
    page.get_by_text("Note and collections").click()
    page.locator("[name=new_collection]").fill("Thesis")
    press(page, "Keep in library")
    page.get_by_role("link", name="Library", exact=True).click()
    page.get_by_role("link", name="Thesis").first.click()
    page.get_by_role("link", name="Recommend more like these").click()
    expect(page.locator(".card").first).to_contain_text("gr-qc")


def test_an_update_waits_for_a_reader_who_has_begun(join):
    page = join()
    pick_category(page, "cs.CL")
    # The page is served as it would be while the worker is busy, and its clock stands still.
    notice = render_to_string("home/updating.html", {"request": {"get_full_path": "/"}})
    html = page.request.get("/").text().replace(SECTIONS, SECTIONS + notice)
    page.route("/", lambda route: route.fulfill(body=html, content_type="text/html"), times=1)
    page.clock.install()
    page.clock.pause_at(datetime(2100, 1, 1, tzinfo=UTC))
    page.goto("/")
    page.keyboard.press("j")
    page.clock.resume()
    expect(page.get_by_role("link", name="Show updated papers")).to_be_visible()
    expect(wishlist(page).first.locator("h3 a")).to_be_focused()
