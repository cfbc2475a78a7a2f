"""A server that goes away or answers late, and a user who does anything at all."""

import random
import re

import pytest
from playwright.sync_api import expect

from scripts.rig import serve
from tests.browser.driving import along, click, drag, frames, link, press, says, state, until
from webapp.puzzle import Puzzle, Solution
from webapp.puzzle.path import distance_of


def test_the_server_goes_away_and_comes_back(visit):
    with serve() as server:
        page = visit(f"{server.url}?lesson=gray&step=40")
        page.wait_for_selector(".gray")
    for name in ("Counts", "One ring more"):
        click(page, name)
        says(page, "#notice", "The server cannot be reached.")
        expect(page.locator(".gray")).to_be_visible()
        if name == "Counts":
            click(page, "Close")
    assert (state(page)["step"], page.input_value("#rings")) == ("40", "9")
    press(page, *["ArrowUp"] * 4, "Space")
    until(page, "Number(s.step) > 42")
    with serve(flags=("--port", str(server.port))):
        click(page, "Try again")
        until(page, "s.total === '682'")
        click(page, "Counts")
        page.wait_for_selector(".counts")


def test_a_late_answer_never_replaces_a_newer_puzzle(visit):
    page = visit()
    held = []
    page.route(re.compile("api/moves.rings=10"), lambda route: held.append(route))
    click(page, "One ring more")
    click(page, "One ring more")
    until(page, "s.total === '1365'")
    with page.expect_request_finished():
        held[0].continue_()
    frames(page, 10)
    assert (state(page)["total"], page.input_value("#rings")) == ("1365", "11")


def test_a_late_verdict_is_not_played_on_another_puzzle(visit):
    page, held = visit(), []
    page.route("**/api/check*", lambda route: held.append(route))
    click(page, "More")
    click(page, "Check a written solution")
    page.fill("#written", "-1 -3")
    for name in ("Check and replay", "Close the panel", "One ring fewer"):
        click(page, name)
    until(page, "s.total === '170'")
    with page.expect_request_finished():
        held[0].continue_()
    frames(page, 10)
    assert (state(page)["total"], state(page)["position"]) == ("170", "1" * 8)


def test_failed_changes_leave_the_panel_as_it_was(visit):
    page = visit("?lesson=recursion")
    page.wait_for_selector(".recursion")
    page.route("**/api/moves*", lambda route: route.abort())
    click(page, "Dn and Un")
    says(page, "#notice", "cannot be reached")
    expect(page.locator("#choose-chain")).to_have_attribute("aria-pressed", "true")
    click(page, "More")
    click(page, "Check a written solution")
    page.fill("#written", "-1 -3")
    click(page, "Check and replay")
    until(page, "s.total === '2'")
    for name in ("One ring more", "Close the panel", "More", "Check a written solution"):
        click(page, name)
    says(page, ".checker", "Not solved after 2 legal moves.")
    assert state(page)["total"] == "2"


KEYS = [
    *["ArrowRight", "ArrowLeft"] * 3,
    "Space",
    "Shift+Space",
    "Home",
    "End",
    "ArrowUp",
    *"1123tvmh",
    "Control+z",
]
BUTTONS = [".chooser", "#lesson-tabs", ".transport", ".trays", "#jumps", "#panel-body"]
CLICK_ONE = """(buttons, share) => {
    const shown = buttons.filter(button => button.offsetParent);
    shown[Math.floor(share * shown.length)]?.click();
}"""
SNAPSHOT = """() => {
    const before = nineRings.state();
    nineRings.seek(before.step);
    return Promise.resolve().then(() => ({
        ...before,
        byHand: !document.getElementById("hand").hidden,
        caption: document.getElementById("caption-what").textContent,
        digits: [...document.querySelectorAll(".digit")].map(each => each.textContent).join(""),
        astray: !document.getElementById("astray").hidden,
        drawn: nineRings.wires().filter(wire => wire.part === "ring").reverse()
            .map(wire => Number(wire.points.some(([, y]) => y > 0))).join(""),
    }));
}"""


def act(page, chance):
    match chance.randrange(10):
        case 0:
            drag(
                page,
                along(page, "#timeline", chance.random()),
                along(page, "#timeline", chance.random()),
            )
        case 1:
            drag(
                page,
                along(page, "#picture", chance.random()),
                along(page, "#picture", chance.random()),
            )
        case 2:
            page.set_viewport_size(
                {"width": chance.randint(360, 1400), "height": chance.randint(560, 900)}
            )
        case 3:
            page.fill("#rings", str(chance.choice([1, 2, 5, 9, 33, 64, 128])))
            press(page, "Enter")
        case 4 | 5 | 6:
            buttons = page.locator(f"{chance.choice(BUTTONS)} button")
            buttons.evaluate_all(CLICK_ONE, chance.random())
        case _:
            press(page, *chance.choices(KEYS, k=3))


@pytest.mark.parametrize("seed", [1, 2])
def test_after_any_action_the_page_agrees_with_the_solver(visit, seed):
    chance = random.Random(seed)
    # Time runs fast between actions, so that the address's allowance is always full.
    page = visit("?lesson=gray", before=lambda page: page.clock.install())
    pending = set()
    page.on("request", lambda request: pending.add(request))
    for event in ("requestfinished", "requestfailed"):
        page.on(event, lambda request: pending.discard(request))
    for turn in range(70):
        page.clock.fast_forward(15_000)
        act(page, chance)
        frames(page, 3)
        while pending or page.locator("main[aria-busy=true]").count():
            frames(page, 3)
        page.evaluate(
            "document.querySelector('.editor') && document.getElementById('close-panel').click()"
        )
        frames(page)
        seen, address = page.evaluate(SNAPSHOT), link(page)
        rings = int(address["rings"])
        ends = [{"on": 2**rings - 1, "off": 0}.get(address[end]) for end in ("start", "goal")]
        ends = [
            int(address[name], 2) if end is None else end
            for name, end in zip(("start", "goal"), ends, strict=True)
        ]
        solution, step = Solution(Puzzle(rings, *ends, address["counting"])), int(address["step"])
        position = solution.position_at(step)
        assert seen["position"] == seen["drawn"] == f"{position:0{rings}b}", turn
        if seen["digits"] and not seen["astray"]:
            assert int(seen["digits"], 2) == distance_of(position), turn
        if not seen["byHand"]:
            assert (seen["step"], seen["total"]) == (str(step), str(solution.total)), turn
            if step < solution.total:
                move = solution.move_at(step + 1)
                assert re.search(f" {move.rings[-1]} .* {move.direction}", seen["caption"]), turn
