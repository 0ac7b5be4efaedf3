"""What readers do in more than one journey."""

from playwright.sync_api import expect


def wishlist(page):
    return page.locator("#wishlist .card")


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).first.click()


def search(page, text):
    page.get_by_label("Search papers").fill(text)
    page.get_by_label("Search papers").press("Enter")
    page.wait_for_url("**/search/**")


def go_home(page):
    page.goto("/")
    expect(page.locator(".updating")).to_have_count(0)


def pick_category(page, code):
    page.goto("/welcome/")
    box = page.locator(f'[name=category][value="{code}"]')
    page.locator("details", has=box).locator("summary").click()
    box.check()
    press(page, "Show my papers")
    expect(wishlist(page).first).to_contain_text(code)
    expect(page.locator(".updating")).to_have_count(0)


def draft_list(page, name, title):
    page.goto("/lists/new/")
    page.get_by_label("Name").fill(name)
    press(page, "Create draft")
    page.get_by_label("Find papers to add").fill(title)
    press(page, "Find")
    page.get_by_label(title).first.check()
    press(page, "Add to the list")
