"""The course and the challenge."""

import json
import re

from playwright.sync_api import expect

from tests.browser.driving import (
    click,
    drag,
    frames,
    from_menu,
    link,
    press,
    pull,
    requests_of,
    says,
    spot,
    state,
    until,
)
from tests.oracle import search

TYPE = """keys => { for (const key of keys) {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code: "", bubbles: true }));
} }"""


def solve(page):
    """By the number keys, with moves that the product had no part in finding."""
    position, goal = state(page)["position"], state(page)["goal"]
    moves = search(int(position, 2), len(position), "single")[int(goal, 2)]
    page.evaluate(TYPE, [move[1:] for move in moves])


def do_exercise(page):
    """With the hand: every ring is dragged, and every earned move is a click."""
    rings = len(state(page)["position"])
    if page.locator("[data-earned]").count():
        for earned in (rings - 2, None, rings - 2, rings - 1):
            if earned:
                page.click(f"[data-earned='{earned}']")
            else:
                press(page, str(rings))
    elif page.inner_text("#tour-text").startswith(("Try to", "Now no post")):
        pull(page, 3, 80)
    elif page.is_visible("#offer-show"):
        ring = (int(state(page)["position"], 2) ^ int(state(page)["goal"], 2)).bit_length()
        page.evaluate("nineRings.seek('0')")
        pull(page, ring, 80 if state(page)["position"][-ring] == "1" else -80)
    else:
        solve(page)


def test_the_course_is_played_to_its_end_with_no_reload(visit, server):
    page = visit("?theme=dark")
    requests = requests_of(page)
    click(page, "Learn to solve it")
    until(page, "s.tour?.stop === 1")
    stops = state(page)["tour"]["stops"]
    for stop in range(1, stops):
        says(page, "#tour-place", f"{stop} of {stops}")
        expect(page.locator("#timeline")).to_be_hidden()
        if state(page)["mode"] == "hand":
            expect(page.locator("#tour-onward")).to_be_disabled()
            do_exercise(page)
        else:
            page.get_by_role("button", name=re.compile("^Show")).click()
        if stop == stops - 1:
            expect(page.get_by_text("Pull me out")).to_be_visible()
            x, y = spot(page, None)
            drag(page, (x, y), (x - 150, y))
            says(page, "#caption", "Solved in 341 moves")
            expect(page.locator("#timeline")).to_have_attribute("aria-valuemax", "341")
        click(page, "Next")
    click(page, "Solve my toy")
    until(page, "s.tour === null && s.mode === 'edit' && s.position === '111111111'")
    assert link(page)["theme"] == "dark"
    assert [url for url in requests if url.startswith(f"{server.url}?")] == []


def test_a_second_click_or_enter_never_skips_an_exercise(visit):
    for twice in (lambda next: next.dblclick(), lambda next: (next.click(), next.press("Enter"))):
        page = visit("?tour=learn&stop=two")
        press(page, "2", "1")
        twice(page.locator("#tour-onward"))
        frames(page)
        assert link(page)["stop"] == "three"


def test_progress_is_kept_and_can_be_cleared_on_a_phone(visit, server):
    page = visit("?tour=learn&stop=12", size=(390, 844), has_touch=True, is_mobile=True)
    says(page, "#caption", "with your finger")
    for ring in (2, 1):
        page.get_by_label(f"Ring {ring}", exact=True).tap()
    page.tap("#tour-onward")
    press(page, "1")
    page.goto(server.url)
    click(page, "Go on learning")
    until(page, "s.tour && s.position === '110' && s.step === '1'")
    page.tap("#tour-place")
    expect(page.locator("#tour-stops .done")).to_have_text(["9. Two rings"])
    click(page, "Clear my progress")
    page.goto(server.url)
    page.click("#offer-learn")
    until(page, "s.tour?.stop === 1")


def stored(page):
    return json.loads(page.evaluate("localStorage.getItem('nine-rings')"))


def test_two_tabs_keep_each_others_progress(visit):
    one = visit("?tour=learn&stop=two")
    other = one.context.new_page()
    other.goto(one.url)
    press(one, "2", "1", "PageDown", "1", "3", "1", "2", "1")
    click(other, "Back")
    assert set(stored(other)["courses"]["learn"]["done"]) == {"two", "three"}


def test_released_progress_opens_and_a_later_releases_is_left_alone(visit):
    def holding(record):
        script = f"localStorage['nine-rings'] ??= {json.dumps(json.dumps(record))}"
        return visit(before=lambda page: page.add_init_script(script))

    course = {"learn": {"at": "nine", "done": ["parts", "one", "three"]}}
    page = holding({"version": 1, "theme": "dark", "shortcuts": True, "courses": course})
    click(page, "Go on learning")
    says(page, "#tour-title", "Six rings")
    done = page.locator("#tour-stops .done")
    expect(done).to_have_text(["1. Take a ring off", "10. Three rings"])
    assert stored(page)["theme"] == "dark"

    later = {"version": 2, "courses": "in another form"}
    page = holding(later)
    click(page, "Learn to solve it")
    until(page, "s.tour")
    assert stored(page) == later


def test_the_toy_is_mirrored_for_a_left_hander(visit):
    page = visit("?tour=learn")
    click(page, "I’m left-handed")
    says(page, "#tour-text", "on your left")
    press(page, "PageDown")
    assert link(page) == {"tour": "learn", "stop": "put-on", "mirror": "1"}


def test_a_challenge_gives_nothing_away_and_its_attempt_replays(visit):
    page = visit("?rings=5&step=7&lesson=gray")
    from_menu(page, "Challenge: no hints")
    says(page, "#announcement", "Take every ring off")
    press(page, "2", "h", "l")
    says(page, "#announcement", "Ring 2 off.")
    for dead in ("#play", "#timeline", "#forward", "#step", "#speed", "#open-lessons"):
        expect(page.locator(dead)).to_be_hidden()
    assert "341" not in page.text_content("nav") + page.text_content("#player")
    assert not re.search(r"\b2[12]\b|the goal|Hint|Solve", page.locator("body").aria_snapshot())
    click(page, "Give up")
    click(page, "Keep trying")
    solve(page)
    says(page, "#caption", "Solved in 23 moves")
    says(page, "#caption", "The shortest solution takes 21 moves.")
    click(page, "Hand in")
    page.fill("#attempt-name", "Ann")
    click(page, "Copy my attempt")
    teacher = visit(page.input_value("#attempt-link"))
    assert (state(teacher)["mode"], state(teacher)["total"]) == ("replay", "23")
    expect(teacher.locator("#jumps .wrong")).to_have_attribute("title", re.compile("move 1,"))


def test_giving_up_is_confirmed_and_keeps_the_moves(visit):
    page = visit("?rings=5&mode=challenge")
    press(page, "1")
    click(page, "Give up")
    page.click("#really-give-up")
    says(page, "#counter", "20 left")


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
