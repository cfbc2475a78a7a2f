"""The course, the challenge and following along."""

import re

from playwright.sync_api import expect

from tests.browser.driving import (
    click,
    frames,
    from_menu,
    link,
    press,
    requests_of,
    says,
    state,
    until,
)
from tests.oracle import search

STAND_INS = """voices => {
    window.said = [];
    window.locks = 0;
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    const speak = ({ text, voice }) => said.push(`${voice.lang}: ${text}`);
    const speech = { getVoices: () => voices.map(lang => ({ lang })), speak, cancel() {} };
    Object.defineProperty(window, "speechSynthesis", { value: speech });
    const request = async () => { locks++; return { release() { locks--; } }; };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
}"""
TYPE = """keys => { for (const key of keys) {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code: "", bubbles: true }));
} }"""


def with_voices(*voices):
    return lambda page: page.add_init_script(f"({STAND_INS})({list(voices)})")


def solve(page):
    """By the number keys, with moves that the product had no part in finding."""
    position, goal = state(page)["position"], state(page)["goal"]
    moves = search(int(position, 2), len(position), "single")[int(goal, 2)]
    page.evaluate(TYPE, [move[1:] for move in moves])


def test_the_course_is_played_to_its_end_with_no_reload(visit, server):
    page = visit("?theme=dark")
    requests = requests_of(page)
    click(page, "Learn to solve it")
    until(page, "s.tour?.stop === 1")
    stops = state(page)["tour"]["stops"]
    for stop in range(1, stops + 1):
        says(page, "#tour-place", f"{stop} of {stops}")
        if state(page)["mode"] == "hand":
            expect(page.locator("#tour-onward")).not_to_have_class("primary")
            if page.inner_text("#tour-text").startswith(("Try to", "Now nothing")):
                press(page, "3")
            else:
                solve(page)
            page.wait_for_selector("#tour.answered")
        elif page.inner_text("#tour-onward").startswith("Show"):
            page.click("#tour-onward")
        expect(page.locator("#tour-onward")).to_have_text(re.compile("Next|Finish"))
        if stop == stops - 1:
            assert (state(page)["position"], link(page)["theme"]) == ("0" * 9, "dark")
        page.click("#tour-onward")
    until(page, "s.tour === null")
    assert [
        url for url in requests if "/api/moves" in url or url.startswith(f"{server.url}?")
    ] == []


def test_progress_is_kept_and_can_be_cleared_on_a_phone(visit, server):
    page = visit("?tour=learn&stop=12", size=(390, 844), has_touch=True, is_mobile=True)
    for ring in (2, 1):
        page.get_by_label(f"Ring {ring}", exact=True).tap()
    page.tap("#tour-onward")
    page.goto(server.url)
    click(page, "Go on learning")
    until(page, "s.tour?.stop === 13")
    page.tap("#tour-place")
    expect(page.locator("#tour-stops .done")).to_have_text(["12. Two rings"])
    click(page, "Clear my progress")
    page.goto(server.url)
    page.click("#offer-learn")
    until(page, "s.tour?.stop === 1")


def test_the_hands_are_mirrored_for_a_left_hander(visit):
    page = visit("?tour=learn&stop=2")
    says(page, "#tour-text", "handle in your left hand")
    click(page, "I’m left-handed")
    says(page, "#tour-text", "handle in your right hand")
    press(page, "PageDown")
    assert link(page) == {"tour": "learn", "stop": "3", "mirror": "1"}


def test_a_challenge_gives_nothing_away_and_its_attempt_replays(visit):
    page = visit("?rings=5&step=7&lesson=gray")
    from_menu(page, "Challenge: no hints")
    press(page, "2", "h", "l")
    says(page, "#announcement", "Ring 2 comes off")
    assert not re.search(r"\b2[12]\b|the goal|Hint|Solve", page.locator("body").aria_snapshot())
    click(page, "Give up")
    click(page, "Keep trying")
    solve(page)
    says(page, "#caption", "Solved in 23 moves")
    says(page, "#caption", "The shortest solution takes 21 moves.")
    click(page, "Copy my attempt")
    page.wait_for_selector("#share-qr")
    teacher = visit(page.input_value("#share-link"))
    assert (state(teacher)["mode"], state(teacher)["total"]) == ("replay", "23")
    expect(teacher.locator("#jumps .wrong")).to_have_attribute("title", re.compile("move 1,"))


def test_giving_up_is_confirmed_and_keeps_the_moves(visit):
    page = visit("?rings=5&mode=challenge")
    press(page, "1")
    click(page, "Give up")
    page.click("#really-give-up")
    says(page, "#counter", "20 to go")


def test_another_puzzle_says_how_to_get_back_to_a_challenge_under_way(visit):
    page = visit("?rings=5&mode=challenge")
    page.click("#more")
    until(page, "s.position === '111111'")
    expect(page.locator("#notice")).to_be_hidden()
    for control in ("#more", "#put-on"):
        press(page, "1")
        game = state(page)
        page.click(control)
        until(page, "s.total === '0'")
        says(page, "#notice", "Back returns to your moves")
        page.go_back()
        expect(page.locator("#notice")).to_be_hidden()
        assert state(page) == game


def test_following_along_speaks_each_move_and_waits(visit):
    page = visit("?rings=3", before=with_voices("zh-CN", "en-GB"), has_touch=True)
    from_menu(page, "Follow along with a real toy")
    page.wait_for_selector("#voice")
    page.touchscreen.tap(20, 300)
    click(page, "Say it again")
    press(page, "PageDown", "ArrowLeft")
    click(page, "Voice")
    press(page, "Space")
    moves = ["1 comes off", "3 comes off", "3 comes off", "1 goes on", "3 comes off"]
    assert page.evaluate("said") == [f"en-GB: Ring {move}" for move in moves]
    assert (state(page)["step"], page.evaluate("locks")) == ("2", 1)
    click(page, "I’m lost")
    page.fill("#edit-list", "2 1")
    click(page, "Go on from here")
    until(page, "s.mode === 'follow' && s.position === '011'")
    click(page, "Stop following")
    frames(page)
    assert page.evaluate("locks") == 0


def test_the_voice_tells_the_end_however_it_is_reached(visit):
    page = visit("?rings=2&mode=follow", before=with_voices("en-GB"))
    page.wait_for_selector("#voice")
    press(page, "Space", "Space", "Home", "End")
    assert page.evaluate("said").count("en-GB: Solved in 2 moves") == 2


def test_the_voice_is_in_the_language_of_the_page_or_said_to_be_missing(visit):
    page = visit("?mode=follow&lang=zh", before=with_voices("en-US", "zh-HK", "zh-CN"))
    page.wait_for_function("() => said.length")
    assert page.evaluate("said") == ["zh-CN: 下第 1 环"]
    page = visit("?mode=follow", before=with_voices("fr-FR"))
    expect(page.locator("#no-voice")).to_be_visible()
    press(page, "Space")
    assert (state(page)["step"], page.evaluate("said")) == ("1", [])
