import json
import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    along,
    click,
    drag,
    frames,
    from_menu,
    frozen,
    press,
    requests_of,
    says,
    seek,
    state,
    until,
    wires,
)
from webapp.puzzle import Puzzle, Solution


def test_play_takes_nine_rings_off_and_offers_to_put_them_back(visit):
    page = visit()
    assert state(page) == {
        **{"step": "0", "total": "341", "position": "1" * 9, "playing": False},
        **{"goal": "0" * 9, "mode": "watch", "tour": None},
    }
    press(page, *["ArrowUp"] * 9)
    click(page, "Play")
    until(page, "s.step === '341' && !s.playing")
    assert state(page)["position"] == "0" * 9
    says(page, "#caption", "Solved in 341 moves")
    click(page, "Put the rings back")
    until(page, "s.position === '111111111' && !s.playing")


@pytest.mark.parametrize("counting", ["single", "pair"])
@pytest.mark.parametrize("rings", [9, 128])
def test_the_folded_stream_reads_as_the_flat_one(visit, server, client, rings, counting):
    chance, page = random.Random(rings), visit("about:blank")
    start, goal = (f"{chance.getrandbits(rings):0{rings}b}" for _ in range(2))
    for ends in ("start=on", "start=off&method=ring", f"start={start}&goal={goal}"):
        query = f"rings={rings}&counting={counting}&{ends}"
        page.goto(f"{server.url}?{query}")
        total = int(state(page)["total"])
        assert str(total) == client.get(f"/api/solution?{query}").json["total"]
        offsets = {0, max(0, total - 90), *(chance.randint(0, total) for _ in range(4))}
        rows = [
            json.loads(line)
            for offset in offsets
            for line in client.get(
                f"/api/moves?{query}&offset={offset}&limit=341"
            ).text.splitlines()
        ]
        read = """steps => steps.split(" ").filter(Boolean)
            .map(step => (nineRings.seek(step), nineRings.state().position)).join(" ")"""
        found = page.evaluate(read, " ".join(row["step"] for row in rows))
        assert found.split() == [row["position"] for row in rows]


def test_every_key_press_counts_and_the_page_stays_still(visit):
    page = visit(size=(1280, 400))
    press(page, *["ArrowRight"] * 25, *["ArrowLeft"] * 4, "PageDown", "PageDown", "PageUp")
    assert state(page)["step"] == "22"
    press(page, "End")
    assert state(page)["step"] == "341"
    press(page, "Home", *["Shift+ArrowRight"] * 4)
    says(page, "#caption", "Ring 9 comes off")
    press(page, "Space", "ArrowDown")
    assert state(page)["playing"]
    assert page.evaluate("scrollY") == 0
    press(page, "?")
    says(page, "#help", "Play or pause")


def coordinates(wires):
    return [each for wire in wires for point in wire["points"] for each in point]


def test_pausing_and_stepping_back_in_mid_move(visit):
    page = visit("?step=5", before=frozen)
    rest = wires(page)
    press(page, "Space")
    page.clock.run_for(700)
    press(page, "Space")
    midway = wires(page)
    page.clock.run_for(1000)
    assert rest != midway == wires(page)
    says(page, "#caption-label", "Move 6 of 341 · ")
    press(page, "ArrowLeft")
    # Backwards, the fraction is taken from 1, which may round differently.
    assert coordinates(wires(page)) == pytest.approx(coordinates(midway), abs=1e-9)
    page.clock.run_for(100)
    assert wires(page) not in (rest, midway)
    page.clock.run_for(1000)
    assert (wires(page), state(page)["step"]) == (rest, "5")


def test_playing_backwards(visit):
    page = visit("?step=3", before=frozen)
    click(page, "View")
    click(page, "Play backwards")
    page.clock.run_for(2000)
    assert (state(page)["step"], state(page)["playing"]) == ("1", True)
    page.clock.run_for(3000)
    assert (state(page)["step"], state(page)["playing"]) == ("0", False)


def test_changing_the_puzzle_in_mid_move_leaves_nothing_stale(visit):
    page = visit("?step=85")
    press(page, "Space")
    frames(page, 10)
    for name in ("One ring fewer", "One ring fewer", "Put on"):
        click(page, name)
    from_menu(page, "Count rings 1 and 2 together")
    until(page, "s.total === '64'")
    assert state(page).items() >= {"step": "0", "position": "0" * 7, "playing": False}.items()
    assert wires(page) == wires(visit("?rings=7&start=off"))
    says(page, "#caption", "Put every ring on the bar")
    expect(page).to_have_url(re.compile(r"\?rings=7&start=off&counting=pair$"))


def test_space_plays_after_a_click_but_presses_a_button_reached_by_tab(visit):
    page = visit()
    click(page, "Forward one move")
    press(page, "Space")
    assert state(page)["playing"]
    press(page, "Home", "Shift+Tab", "Tab", "Space")
    assert (state(page)["step"], state(page)["playing"]) == ("1", False)


@pytest.mark.parametrize("typed", [" 9 999 ", "９，９９９"])
def test_a_typed_step(visit, typed):
    page = visit("?rings=14")
    page.fill("#step", typed)
    press(page, "Enter")
    assert state(page)["position"] == "00001001010110"
    press(page, "ArrowRight")
    assert state(page)["step"] == "10000"


@pytest.mark.parametrize("typed", ["342", "<b>x</b>"])
def test_a_step_that_does_not_exist_is_refused(visit, typed):
    page = visit("?step=7")
    page.fill("#step", typed)
    press(page, "Enter")
    says(page, "#notice", f"from 0 to 341, not “{typed}”")
    assert (state(page)["step"], page.input_value("#step")) == ("7", "7")


@pytest.mark.parametrize("rings", [9, 128])
def test_dragging_the_timeline_needs_no_request(visit, rings):
    page = visit(f"?rings={rings}")
    solution = Solution(Puzzle.take_off(rings))
    page.wait_for_load_state("networkidle")
    requests = requests_of(page)
    drag(page, along(page, "#timeline", 0.1), along(page, "#timeline", 0.6))
    step = int(state(page)["step"])
    assert step / solution.total == pytest.approx(0.6, abs=0.005)
    assert int(state(page)["position"], 2) == solution.position_at(step)
    drag(page, along(page, "#timeline", 0.5), along(page, "#timeline", 1.01))
    expect(page.get_by_role("slider", name="Timeline")).to_have_attribute(
        "aria-valuenow", str(solution.total)
    )
    page.locator("#jumps").get_by_text(f"ring {rings} off").click()
    says(page, "#caption", f"Ring {rings} comes off")
    assert requests == []


def test_scrubbing_within_a_move(visit):
    page = visit("?step=85")
    click(page, "View")
    page.fill("#within", "60")
    scrubbed = wires(page)
    says(page, "#caption", "through the slot")
    seek(page, 85, 0.6)
    assert wires(page) == scrubbed


def test_the_step_field_follows_play_while_it_has_the_focus(visit):
    page = visit("?speed=40")
    press(page, "Space")
    page.focus("#step")
    page.wait_for_function("() => document.getElementById('step').value > 30")


def test_the_wheel_zooms_and_slow_motion_comes_close(visit):
    page = visit()
    page.hover("#picture")
    page.mouse.wheel(0, -250)
    expect(page).to_have_url(re.compile(r"zoom=1\.4"))
    press(page, "r", "ArrowDown", "ArrowDown")
    click(page, "View")
    expect(page.locator("#close-up")).to_have_attribute("aria-pressed", "true")


def test_the_timeline_is_drawn_again_when_its_canvas_comes_back(visit):
    page = visit()
    frames(page)
    before, after = page.locator("#shape").evaluate("""canvas => {
        const before = canvas.toDataURL();
        canvas.getContext("2d").reset();
        canvas.dispatchEvent(new Event("contextrestored"));
        return [before, canvas.toDataURL()];
    }""")
    assert before == after
