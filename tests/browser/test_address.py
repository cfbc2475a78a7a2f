"""The address, history and storage: nothing that was set up is lost."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    along,
    click,
    drag,
    frames,
    from_menu,
    frozen,
    link,
    press,
    says,
    seek,
    state,
    until,
)

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


def theme(page):
    frames(page)
    return page.get_attribute("html", "data-theme")


def test_a_change_of_puzzle_is_a_history_entry_and_a_step_is_not(visit):
    page = visit("?rings=4")
    entries = page.evaluate("history.length")
    press(page, "2", "1", "4")
    click(page, "One ring more")
    until(page, "s.total === '21'")
    press(page, "ArrowRight", "ArrowRight")
    from_menu(page, "Dark")
    press(page, "Escape")
    assert page.evaluate("history.length") == entries + 1
    page.go_back()
    until(page, "s.mode === 'hand' && s.position === '0100'")
    assert theme(page) == "dark"
    page.go_forward()
    until(page, "s.total === '21' && s.step === '2'")
    press(page, "1", "Escape")
    page.go_back()
    until(page, "s.mode === 'hand' && s.total === '1'")


@pytest.mark.parametrize(("query", "added"), [("embed=1", 0), ("", 1)])
def test_an_embed_makes_no_entries_and_the_editor_one(visit, query, added):
    page = visit(f"?rings=3&{query}")
    entries = page.evaluate("history.length")
    page.dispatch_event("#open-editor", "click")
    for key, position in [("3", "011"), ("2", "001")]:
        press(page, key)
        until(page, f"s.position === '{position}'")
    assert page.evaluate("history.length") == entries + added


def test_text_a_game_and_the_speed_outlast_a_reload_and_another_language(visit):
    page = visit("?rings=4&checker=1", before=lambda page: page.add_init_script(BLOCK_STORAGE))
    page.fill("#written", "下2 <b>")
    page.locator("#written").blur()
    press(page, "2", "1", "ArrowUp")
    frames(page)
    page.reload()
    from_menu(page, "Dark")
    page.click("#languages [value=zh]")
    expect(page.locator("html")).to_have_attribute("lang", "zh")
    expect(page.locator("#written")).to_have_value("下2 <b>")
    assert (state(page)["position"], page.input_value("#speed"), theme(page)) == (
        "1100",
        "2",
        "dark",
    )


def test_the_theme_is_remembered_and_about_leads_back(visit, server):
    page = visit("?rings=5&step=7")
    from_menu(page, "Dark")
    page.click("#about")
    page.get_by_role("link", name="Back to the puzzle").click()
    until(page, "s.step === '7' && s.total === '21'")
    for address, expected in [("", "dark"), ("about", "dark"), ("?theme=light", "light")]:
        page.goto(server.url + address)
        assert theme(page) == expected


def test_whatever_is_stored_the_page_opens(visit):
    page = visit("?rings=2")
    for stored in [
        *("", "null", "[]", "7", "{", '{"version": 2, "theme": "dark", "courses": {}}'),
        '{"version": 1, "theme": "<b>", "courses": {"learn": null, "x": {"done": 3}}}',
        '{"version": 1, "theme": {}, "courses": {"learn": {"at": "gone", "done": [null]}}}',
    ]:
        page.evaluate("text => localStorage.setItem('nine-rings', text)", stored)
        page.evaluate(
            "history.replaceState({ version: 1, drafts: { written: 5 } }, '', '?rings=2')"
        )
        page.reload()
        assert theme(page) == "light"
        page.click("#offer-learn")
        until(page, "s.tour?.stop === 1")


def test_the_address_is_written_too_seldom_to_upset_safari(visit):
    page = visit("?rings=20", before=frozen)
    page.evaluate("""() => {
        const write = history.replaceState.bind(history);
        window.writes = 0;
        history.replaceState = (...all) => { writes++; write(...all); };
    }""")
    for step in range(1, 150):
        seek(page, step)
        page.clock.fast_forward(195)
    page.clock.fast_forward(900)
    assert page.evaluate("writes") < 100
    assert link(page)["step"] == "149"


def test_flicking_through_puzzles_leaves_the_address_room_for_a_move(visit):
    page = visit("?rings=2", before=frozen)
    click(page, "Put on")
    until(page, "s.goal === '11'")
    page.evaluate("""() => {
        window.writes = 0;
        for (const how of ["pushState", "replaceState"]) {
            const write = history[how].bind(history);
            history[how] = (...all) => { writes++; write(...all); };
        }
        for (let turn = 0; turn < 120; turn++) {
            document.getElementById(turn % 2 ? "take-off" : "put-on").click();
        }
    }""")
    press(page, "2", "1")
    assert (link(page)["moves"], page.evaluate("writes") < 40) == ("1_0_d2", True)


def test_a_second_tab_leaves_the_later_place_alone_and_offers_it(visit, server):
    old = visit("?tour=learn&stop=four")
    press(old, "2")
    new = old.context.new_page()
    new.goto(server.url)
    click(new, "Go on learning")
    until(new, "s.tour && s.step === '1'")
    press(new, "1", "4")
    expect(old.locator("#offer-later")).to_be_visible()
    old.reload()
    click(old, "Go on from where I stopped")
    until(old, "s.step === '3'")


def test_a_bad_link_says_why_and_offers_the_nearest_view(visit):
    page = visit("?rings=5&step=<script>x&lesson=grey")
    says(page, "main", "lesson takes one of")
    page.get_by_role("link").click()
    until(page, "s.total === '21'")
    page.wait_for_selector(".gray")


KEYS = [*["ArrowRight", "ArrowLeft"] * 2, "Home", "End", "ArrowUp", *"11223tvmhlac", "Control+z"]
HOLDERS = [
    ".chooser",
    "#lesson-tabs",
    "#offers",
    "#jumps",
    "#panel-body",
    "#panel-body",
    ".settings",
]
CLICK_ONE = """(buttons, share) => {
    // A loop never comes to rest, and another language is another page.
    const leftOut = "[hidden], #offer-learn, #offer-follow, #languages";
    const usable = buttons.filter(button => !button.closest(leftOut));
    usable[Math.floor(share * usable.length)]?.click();
}"""
SCREEN = """() => ({
    state: nineRings.state(),
    address: location.search,
    caption: document.getElementById("caption").innerText,
    panel: document.querySelector("#panel:not([hidden])")?.innerText,
    wires: JSON.stringify(nineRings.wires()),
})"""


def act(page, chance):
    match chance.randrange(8):
        case 0:
            target = chance.choice(["#timeline", "#picture"])
            drag(page, *(along(page, target, chance.random()) for _ in range(2)))
        case 1 | 2 | 3 | 4:
            page.locator(f"{chance.choice(HOLDERS)} button").evaluate_all(
                CLICK_ONE, chance.random()
            )
        case _:
            press(page, *chance.choices(KEYS, k=2))


HURRY = """const request = requestAnimationFrame;
    window.framesAwaited = 0;
    window.requestAnimationFrame = draw => {
        framesAwaited++;
        request(now => { framesAwaited--; draw(30 * now); });
    };"""
AT_REST = """() => {
    if (nineRings.state().playing) document.getElementById("play").click();
    return !framesAwaited && !document.querySelector("[aria-busy=true]");
}"""


def settled(page):
    """Paused, with all that was asked for here, and nothing still gliding."""
    page.wait_for_function(AT_REST, polling=20)
    return page.evaluate(SCREEN)


def test_after_any_action_a_fresh_page_shows_the_same(visit):
    chance = random.Random(3)
    page, fresh = (
        visit(
            "?rings=5&lesson=gray",
            size=(1000, 600),
            before=lambda page: page.add_init_script(HURRY),
        )
        for _ in range(2)
    )
    for turn in range(30):
        act(page, chance)
        here = settled(page)
        fresh.goto(page.url)
        assert settled(fresh) == here, turn
