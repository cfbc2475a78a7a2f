"""Accessibility: axe-core, the keyboard, screen readers and small screens."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import frames, frozen, press, state
from tests.rig import ROOT
from webapp.web.links import installed

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
TARGETS = "button, a, input:not([type=checkbox]), label.tick, select, summary, [role=slider]"


def every_screen(page):
    """Puts the page in each of its states in turn, and names it."""
    yield "first screen"
    page.click("#open-tray")
    page.click("#open-menu")
    yield "menu and tray"
    page.click("#open-help")
    yield "help"
    press(page, "Escape")
    page.click("#open-tray")
    page.click("#open-lessons")
    for name in installed()["lesson"]:
        page.locator(f"#lesson-tabs [value={name}]").dispatch_event("click")
        page.wait_for_selector(f".lesson.{name}")
        yield name
    page.click("#close-panel")
    page.click("#open-menu")
    page.click("#open-editor")
    page.wait_for_selector(".editor")
    yield "editor"
    for entry, ready in [
        ("open-checker", ".checker"),
        ("follow", ".my-toy"),
        ("learn", "#tour-text"),
    ]:
        page.click("#open-menu")
        page.click(f"#{entry}")
        page.wait_for_selector(ready)
        if entry == "open-checker":
            page.fill("#written", "Title\n-1 +1 -5")
            page.click(".checker .primary")
            page.wait_for_selector(".checker del")
        yield entry
        if entry == "follow":
            page.click("#start-following")
            page.wait_for_selector("#wait")
            yield "following along"
    page.click("#open-share")
    page.wait_for_selector("#share-preview")
    yield "share"
    press(page, "Escape")
    page.click("#open-menu")
    page.click("#open-homework")
    page.fill("#homework-links", "?rings=1&mode=replay&moves=1_0_d1#by=A ?mode=replay")
    yield "homework"
    press(page, "Escape", "p")
    page.focus("#contrast")
    yield "presenting"


def violations(page):
    frames(page)
    if page.evaluate("!window.axe"):
        page.evaluate(AXE)
    found = page.evaluate(
        "axe.run({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } })"
        ".then(result => result.violations)"
    )
    return [(each["id"], node["html"][:120]) for each in found for node in each["nodes"][:2]]


@pytest.mark.parametrize(
    "query", ["theme=light", pytest.param("theme=dark&lang=zh", marks=pytest.mark.sweep)]
)
def test_axe_finds_nothing_in_the_player(visit, query):
    page = visit(f"?rings=6&step=3&{query}")
    assert {screen: found for screen in every_screen(page) if (found := violations(page))} == {}


@pytest.mark.parametrize(
    "address", ["about", "about?theme=dark", "worksheet", "?rings=0", "?embed=1&theme=projector"]
)
def test_axe_finds_nothing_on_the_other_pages(visit, address):
    assert violations(visit(address)) == []


@pytest.mark.parametrize(
    ("size", "query"),
    [
        ((360, 640), "counting=pair"),
        pytest.param((768, 1024), "rings=128&lang=zh", marks=pytest.mark.sweep),
    ],
)
def test_touch_screens_have_large_targets_and_no_sideways_scroll(visit, size, query):
    page = visit(f"?step=3&{query}", size=size, has_touch=True, is_mobile=True)
    # Nine rings fit across a phone, a row of bits never wraps, and a figure fits its panel.
    small = """targets => targets
        .filter(each => !each.closest("#jumps, #ring-buttons, .columns"))
        .map(each => [each, each.getBoundingClientRect()])
        .filter(([each, box]) => box.width
            && Math.min(box.width, box.height) < (each.closest("#panel-body") ? 24 : 32))
        .map(([each]) => each.outerHTML.slice(0, 80)).slice(0, 3)"""
    wide = "[document.documentElement, ...document.querySelectorAll('#panel-body, dialog')]"
    for screen in every_screen(page):
        frames(page)
        assert page.locator(TARGETS).evaluate_all(small) == [], screen
        assert page.evaluate(f"{wide}.every(box => box.scrollWidth <= box.clientWidth)"), screen
        assert page.evaluate("innerWidth") == size[0], screen


def test_tab_reaches_every_control_with_a_visible_focus(visit):
    page = visit("?rings=3")
    frames(page)
    count = page.locator(TARGETS).locator("visible=true").count()
    for _ in range(count):
        press(page, "Tab")
        expect(page.locator(":focus")).to_have_css("outline-style", "solid")
        page.evaluate("document.activeElement.dataset.reached = ''")
    expect(page.locator("[data-reached]")).to_have_count(count)


def test_the_keyboard_scrolls_a_long_lesson(visit):
    page = visit("?lesson=gray&more=1", size=(1280, 500))
    page.wait_for_selector(".gray")
    page.press("#panel-body", "End")
    page.wait_for_function("() => document.getElementById('panel-body').scrollTop > 0")
    assert page.evaluate("nineRings.state().step") == "0"


def test_a_screen_reader_hears_a_step_each_chapter_and_a_pause_in_order(visit):
    page = visit("?step=84", before=frozen)
    page.evaluate("""() => {
        const region = document.getElementById("announcement");
        window.heard = [];
        const listener = new MutationObserver(() => heard.push(region.textContent));
        listener.observe(region, { childList: true });
    }""")
    for key, tenths in [("ArrowRight", 20), ("Space", 30), ("Space", 5)]:
        press(page, key)
        for _ in range(tenths):
            page.clock.fast_forward(100)
    *before, paused = page.evaluate("heard")
    assert before == [
        "Ring 1 off. Move 85 of 341.",
        "Clearing the way for ring 9. 63 moves.",
        "Clearing the way for ring 8. 127 moves.",
    ]
    assert paused.endswith(f"Move {state(page)['step']} of 341.")
