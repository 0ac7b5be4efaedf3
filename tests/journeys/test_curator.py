from playwright.sync_api import expect

from tests.journeys.steps import go_home, press, wishlist


def username(page):
    return page.locator(".menu summary").inner_text()


def test_a_list_goes_from_its_editors_to_a_followers_wishlist(join):
    curator, co_editor, follower = join(), join(java_script_enabled=False), join()
    curator.goto("/lists/")
    curator.get_by_role("link", name="Make a list").click()
    curator.get_by_label("Name", exact=True).fill("Gravity club")
    press(curator, "Create draft")
    curator.get_by_label("Find papers to add").fill("black hole")
    address = curator.url
    press(curator, "Find")
    for number in range(3):
        curator.locator(".found [type=checkbox]").nth(number).check()
    press(curator, "Add to the list")
    assert follower.goto(address).status == 404
    press(curator, "Publish")
    curator.get_by_role("link", name="Settings and co-editors").click()
    curator.get_by_label("Username").fill(username(co_editor))
    press(curator, "Add co-editor")
    expect(curator.get_by_text("can now edit this list")).to_be_visible()

    co_editor.goto(address)
    cards = co_editor.locator(".card")
    moved = cards.last.get_attribute("id")
    press(cards.last, "Up")
    expect(cards.nth(1).get_by_role("button", name="Up")).to_be_focused()
    co_editor.keyboard.press("Enter")
    expect(cards.first).to_have_id(moved)
    cards.first.get_by_text("Note, move or remove").click()
    cards.first.get_by_label("Note").fill("Start here")
    press(cards.first, "Save note")
    expect(cards.first.locator(".note")).to_contain_text("Start here")

    follower.goto(address)
    expect(follower.locator(".card").first).to_contain_text("Start here")
    press(follower, "Follow")
    expect(follower.get_by_role("button", name="Unfollow")).to_be_visible()
    go_home(follower)
    expect(wishlist(follower).filter(has_text=username(curator)).first).to_be_visible()
