"""At every size and in every mode: nothing is cut, covered or out of reach."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import along, frames, link, press, state, touch

SAMPLE = [(1024, 768), (360, 640), (640, 360)]
OTHERS = [(1280, 720), (1920, 1080), (390, 844), (844, 390), (768, 1024)]
FRAMES = [(720, 480), (480, 320), (320, 480), (320, 240)]
CONTROLS = "button, a, input, select, [role=slider]"
FAULTS = """controls => {
    const faults = [];
    const boxOf = element => element.getBoundingClientRect();
    const name = element => element.id || element.textContent.trim();
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const canvas = document.getElementById("picture");
    const shown = [...document.querySelectorAll(controls)].filter(each =>
        each.checkVisibility({ visibilityProperty: true })
        && !each.closest("#ring-buttons, #panel-body, #jumps"));
    for (const each of [canvas, ...shown]) {
        const { left, right, top, bottom } = boxOf(each);
        if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) {
            faults.push(`${name(each)} is off the screen`);
        }
        for (const other of shown) {
            // The ways in stand in a corner of the picture that the toy leaves free.
            if (each === canvas && other.closest(".welcoming:not(.long-chain) #offers")) continue;
            if (other !== each && overlap(boxOf(each), boxOf(other))) {
                faults.push(`${name(other)} lies over ${name(each)}`);
            }
        }
    }
    for (const each of [...shown, ...document.querySelectorAll("#caption, #tour, #counter")]) {
        // The caption may run on a line, and the first screen's further,
        // into the room above the toy.
        if (each.matches("input, select, [role=slider], .welcoming #caption")) continue;
        const spill = each.id === "caption" ? 20 : 3;
        const tooTall = each.scrollHeight > each.clientHeight + spill;
        if (tooTall || each.scrollWidth > each.clientWidth + 3) {
            faults.push(`${name(each)} is cut`);
        }
    }
    if (boxOf(canvas).height < 80) faults.push("the toy has no room");
    const timeline = shown.find(each => each.id === "timeline");
    if (timeline && boxOf(timeline).width < 60) faults.push("the timeline has no room");

    // Along the canvas's rim there is nothing, or what has faded into the paper.
    const { width, height } = canvas;
    const probe = new OffscreenCanvas(width, height).getContext("2d");
    probe.fillStyle = getComputedStyle(document.getElementById("stage")).backgroundColor;
    probe.fillRect(0, 0, width, height);
    const paper = probe.getImageData(0, 0, 1, 1).data;
    probe.drawImage(canvas, 0, 0);
    const rows = [0, height - 1].map(y => [0, y, width, 1]);
    const columns = [0, width - 1].map(x => [x, 0, 1, height]);
    for (const rim of [...rows, ...columns]) {
        const { data } = probe.getImageData(...rim);
        if (data.some((level, index) => Math.abs(level - paper[index % 4]) > 24)) {
            faults.push(`the toy is cut at ${rim}`);
        }
    }
    return faults;
}"""


@pytest.mark.parametrize(
    ("query", "sizes"),
    [
        *(
            pytest.param(query, sizes, marks=marks)
            for sizes, marks in [(SAMPLE, ()), (OTHERS, pytest.mark.sweep)]
            for query in [
                "",
                "step=341&lang=zh&theme=dark",
                "step=85&fraction=0.45&lesson=gray",
                "counting=pair&mode=hand&step=3&tried=7",
                "rings=64&step=5&shot=close&fraction=0.5",
                "mode=follow&step=5&fraction=0.3",
                "tour=learn",
                "tour=why&stop=tower",
                "rings=30",
                "mode=challenge&moves=1_0_d4&step=4",
                "tour=learn&stop=nine-rings",
                "mode=edit&mine=1",
                "tour=learn&stop=7&answer=1",
                "present=1&step=85&theme=projector",
                "present=1&step=5&lesson=alternate",
                "present=1&rings=32&step=2147483648",
            ]
        ),
        ("embed=1&mode=hand", FRAMES),
        ("embed=1&step=85&lesson=gray", FRAMES),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_nothing_is_cut_or_covered(visit, query, sizes):
    page = visit(f"?{query}")
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    faults = {}
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        for tray in ("closed", "open"):
            frames(page)
            if tray == "closed" or page.is_visible("#open-tray"):
                faults[width, height, tray] = page.evaluate(FAULTS, CONTROLS)
            # A click that reached the window would ask for full screen.
            page.dispatch_event("#open-tray", "click", {"bubbles": False})
    assert not any(faults.values()), str({size: each for size, each in faults.items() if each})


def test_a_zoomed_page_does_not_scroll_sideways(visit):
    assert visit(size=(320, 256)).evaluate("document.documentElement.scrollWidth") == 320


def test_the_first_screen_is_calm(visit):
    page = visit()
    controls = page.locator(CONTROLS).locator("visible=true").all_inner_texts()
    assert len([text for text in controls if not text.isdecimal()]) <= 20
    expect(page.locator(".primary:visible")).to_have_id("play")


@pytest.mark.parametrize("size", [(1280, 720), (390, 844), (844, 390)])
def test_no_control_moves_when_a_mode_begins(visit, size):
    page = visit("?step=3", size=size)
    steady = page.locator("#picture, #timeline, #play, #open-menu, #ring-buttons, #caption-what")
    corners = (
        "all => all.map(each => [each.getBoundingClientRect().x, each.getBoundingClientRect().y])"
    )
    frames(page)
    before = steady.evaluate_all(corners)
    for key in ("1", "a"):
        press(page, key)
        frames(page)
        assert steady.evaluate_all(corners) == before


def swipe(page, *fingers):
    """Each finger is a list of places."""
    send = touch(page)
    for index, places in enumerate(zip(*fingers, strict=True)):
        send("touchMove" if index else "touchStart", *places)
    send("touchEnd")
    frames(page)


def test_fingers_scrub_and_pinch_but_a_vertical_swipe_changes_nothing(visit):
    page = visit("?step=100", size=(390, 844), has_touch=True, is_mobile=True)
    frames(page)
    x, y = along(page, "#timeline", 0.8)
    swipe(page, [(x + index, y - 30 * index) for index in range(4)])
    assert state(page)["step"] == "100"
    swipe(page, [(x - 20 * index, y) for index in range(4)])
    assert 190 < int(state(page)["step"]) < 240
    x, y = along(page, "#picture", 0.5)
    swipe(page, *([(x + side * apart, y) for apart in (40, 60, 80)] for side in (-1, 1)))
    assert (link(page)["zoom"], state(page)["mode"]) == ("2", "watch")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_menu_holds_all_its_words_during_a_challenge(visit, language):
    page = visit(f"?mode=challenge&lang={language}", size=(390, 844))
    page.click("#open-menu")
    page.wait_for_selector("#menu-locked")
    assert page.locator("#menu").evaluate("menu => menu.scrollWidth <= menu.clientWidth")
