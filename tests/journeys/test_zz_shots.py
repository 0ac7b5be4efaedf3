from tests.journeys.steps import press
def test_shots(join):
    p=join(); p.goto("/search/?q=black+hole"); href=p.locator(".card h3 a").first.get_attribute("href")
    p.goto(href); p.get_by_text("Note and collections").click(); p.get_by_label("Your note").fill("Check section 3"); p.get_by_label("New collection").fill("Thesis"); press(p,"Keep in library")
    p.get_by_text("Add to a list").click(); p.get_by_text("Start a new list").click(); p.get_by_label("Name",exact=True).fill("Club"); press(p,"Create draft"); p.wait_for_load_state(); l=p.url
    for w in (360,1000):
        p.set_viewport_size({"width":w,"height":950})
        for i,u in enumerate(["/library/",href,l,l+"settings/","/trending/"]):
            p.goto(u)
            if i==2: p.get_by_text("Note, move").click()
            if i==4 and w>400: p.keyboard.press("?")
            p.screenshot(path=f"/tmp/shelves-{w}-{i}.png")
            assert p.evaluate("document.documentElement.scrollWidth")<=w
    import base64
    for w in (360,1000):
        q=p.context.browser.new_page(viewport={"width":1850,"height":960})
        q.set_content("".join(f'<img width={360 if w==360 else 600} src="data:image/png;base64,{base64.b64encode(open(f"/tmp/shelves-{w}-{i}.png","rb").read()).decode()}"> ' for i in range(5))); q.screenshot(path=f"/tmp/shelves-{w}.png",full_page=True); q.close()
