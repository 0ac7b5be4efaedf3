from playwright.sync_api import expect

from tests.journeys.steps import pick_category, press, search, wishlist


def test_picking_a_category_gives_a_personal_page(join):
    page = join()
    pick_category(page, "gr-qc")
    expect(page.get_by_text("not chosen for you yet")).to_have_count(0)
    page.goto("/profile/")
    expect(page.locator("main svg").first).to_contain_text("gr-qc")


def test_their_own_papers_lead_to_others_and_explain_them(join):
    page = join()
    page.get_by_role("link", name="Find your papers").click()
    page.locator("main [name=name]").fill("Hawking")
    press(page, "Find papers")
    page.get_by_label("Particle Creation by Black Holes").check()
    press(page, "Keep these and show my papers")
    first = wishlist(page).first
    expect(first).to_contain_text("gr-qc")
    expect(page.locator(".updating")).to_have_count(0)
    first.get_by_text("Why?").click()
    expect(first.locator(".why")).to_contain_text("Particle Creation by Black Holes")


def test_searching_reading_and_rating_need_no_javascript(join):
    page = join(java_script_enabled=False)
    search(page, "black hole entropy")
    card = page.locator(".card", has_text="Black Holes and Entropy").first
    card.get_by_text("Abstract", exact=True).click()
    expect(card.locator(".abstract")).to_be_visible()
    press(card, "Good")
    expect(card.get_by_role("button", name="Good", pressed=True)).to_be_visible()

    card.locator("h3 a").click()
    actions = page.locator(".paper-actions")
    press(actions, "Moderate")
    expect(actions.get_by_role("button", name="Moderate", pressed=True)).to_be_visible()
    page.goto("/profile/history/")
    expect(page.locator("main")).to_contain_text("Black Holes and Entropy")
