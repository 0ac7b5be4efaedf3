from playwright.sync_api import expect

from tests.journeys.steps import pick_category, press, wishlist


def test_a_reader_works_through_the_page_by_keys(join):
    page = join()
    pick_category(page, "gr-qc")
    card = page.locator(f"#{wishlist(page).nth(1).get_attribute('id')}")
    page.keyboard.type("jjjka")
    expect(card.locator(".abstract")).to_be_visible()
    for key, outcome in [("s", "Saved"), ("x", "Undo"), ("x", "Dismiss")]:
        page.keyboard.press(key)
        expect(card.get_by_role("button", name=outcome)).to_be_visible()
        expect(page.locator(".htmx-settling")).to_have_count(0)
    page.keyboard.press("2")
    expect(card.get_by_role("button", name="Moderate", pressed=True)).to_be_visible()
    expect(card.locator("h3 a")).to_be_focused()
    page.keyboard.press("o")
    page.wait_for_url("**/papers/**")

    page.keyboard.type("/js1")
    expect(page.get_by_label("Search papers")).to_have_value("js1")

    page.goto("/library/")
    page.keyboard.press("?")
    page.get_by_label("Use these shortcuts").uncheck()
    press(page, "Close")
    page.reload()
    page.keyboard.press("j")
    expect(page.locator(".card h3 a")).not_to_be_focused()
