"""What the browser tests do to a page, and ask of it."""

import json
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect


def state(page):
    return page.evaluate("nineRings.state()")


def seek(page, step, fraction=0):
    page.evaluate("([step, fraction]) => nineRings.seek(step, fraction)", [str(step), fraction])


def wires(page):
    # Playwright carries one string far faster than many numbers.
    return json.loads(page.evaluate("JSON.stringify(nineRings.wires())"))


def until(page, condition):
    """Wait for a condition on `s`, the player's state, and then for the frame that shows it."""
    page.wait_for_function(
        f"""polls => {{
            if (polls.met) return true;
            const s = window.nineRings?.state();
            polls.met = s && ({condition});
        }}""",
        arg={"met": False},
    )


def frames(page, count=2):
    page.evaluate("async n => { while (n--) await new Promise(requestAnimationFrame) }", count)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def from_menu(page, name):
    page.click("#open-menu")
    page.locator("#menu").get_by_text(name, exact=True).click()


def link(page):
    return dict(parse_qsl(urlsplit(page.evaluate("location.href")).query))


def says(page, selector, text):
    # The inner text of something hidden is all of its text, so it must be shown as well.
    shown = page.locator(selector).filter(visible=True)
    expect(shown).to_contain_text(text, use_inner_text=True)


def picture(page):
    frames(page)
    return page.evaluate("document.getElementById('picture').toDataURL()")


def frozen(page):
    """For `before`: time then passes only by `page.clock.run_for`."""
    page.clock.install(time=0)
    page.clock.pause_at(1000)


def drag(page, start, *stops):
    page.mouse.move(*start)
    page.mouse.down()
    for stop in stops:
        page.mouse.move(*stop, steps=3)
    page.mouse.up()


def spot(page, ring):
    """Where to take hold of a ring, or with None of the bar."""
    spots = page.wait_for_function("() => nineRings.spots().length && nineRings.spots()")
    return next((each["x"], each["y"]) for each in spots.json_value() if each["ring"] == ring)


def pull(page, ring, down):
    x, y = spot(page, ring)
    drag(page, (x, y), (x, y + down))


def touch(page):
    """A function that sends a touch event of a kind, with a finger at each place."""
    tools = page.context.new_cdp_session(page)

    def send(kind, *places):
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(places)]
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    return send


def along(page, selector, share):
    box = page.locator(selector).bounding_box()
    return box["x"] + share * box["width"], box["y"] + box["height"] / 2


def saved_by(page, act, folder):
    """The file that something done on the page saves, under its own name in the folder."""
    with page.expect_download() as download:
        act()
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def requests_of(page):
    made = []
    page.on("request", lambda request: made.append(request.url))
    return made
