"""Taking hold of the toy, with real pointers."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    along,
    drag,
    frames,
    frozen,
    link,
    picture,
    press,
    pull,
    says,
    spot,
    state,
    touch,
    until,
    wires,
)

PHONE = {"size": (390, 844), "has_touch": True, "is_mobile": True}


def hold(page, ring, across, down):
    """In frozen time, the toy is given a second to catch up."""
    x, y = spot(page, ring)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + across, y + down, steps=4)
    page.clock.run_for(1000)
    return x, y


def visit_frozen(visit, query="", **options):
    page = visit(query, before=frozen, **options)
    page.wait_for_function("() => nineRings.spots().length", polling=20)
    return page


@pytest.mark.parametrize(
    "query",
    ["", "mirror=1&yaw=-40", "zoom=1.6&shot=close", "embed=1", "view=diagram", "mode=challenge"],
)
def test_a_pull_down_takes_a_ring_off_and_a_pull_up_puts_it_on(visit, query):
    page = visit(f"?rings=3&{query}")
    pull(page, 1, 130)
    until(page, "s.position === '110' && s.step === '1'")
    page.evaluate("nineRings.seek('1')")
    pull(page, 1, -130)
    until(page, "s.position === '111' && s.step === '2'")
    assert link(page).get("yaw") == ("-40" if "yaw" in query else None)


def test_the_ring_stops_with_the_hand_goes_back_with_it_and_counts_only_on_release(visit):
    page = visit_frozen(visit)
    before, resting = state(page), wires(page)
    x, y = hold(page, 1, 0, -40)
    held = wires(page)
    assert spot(page, 1)[1] == pytest.approx(y - 40, abs=2)
    page.clock.run_for(1000)
    assert wires(page) == held != resting
    page.mouse.move(x, y - 15)
    page.clock.run_for(500)
    assert spot(page, 1)[1] == pytest.approx(y - 15, abs=2)
    page.mouse.up()
    page.clock.run_for(1000)
    assert (state(page), wires(page)) == (before, resting)


def test_a_stuck_ring_and_the_bar_are_stopped_by_a_post(visit):
    page = visit_frozen(visit, "?step=1")
    resting = wires(page)
    hold(page, 5, 0, 60)
    says(page, "#caption", "Ring 5 cannot move")
    assert wires(page) != resting
    page.mouse.up()
    page.clock.run_for(1000)
    hold(page, None, -200, 0)
    says(page, "#caption", "The post of ring 2 stops the bar")
    tips = [max(x for x, _, _ in each[0]["points"]) for each in (resting, wires(page))]
    assert tips[0] - tips[1] == pytest.approx(1.38)
    page.mouse.up()
    page.clock.run_for(1000)
    assert (wires(page), state(page)["step"]) == (resting, "1")


@pytest.mark.parametrize("interruption", ["cancel", "blur", "resize", "key"])
def test_an_interrupted_drag_counts_nothing_and_leaves_the_toy_at_rest(visit, interruption):
    page = visit("?step=1", **PHONE)
    resting = wires(page)
    x, y = spot(page, 3)
    fingers = touch(page)
    fingers("touchStart", (x, y))
    for down in (20, 40, 60):
        fingers("touchMove", (x, y + down))
    says(page, "#caption", "You can let go")
    {
        "cancel": lambda: fingers("touchCancel"),
        "blur": lambda: page.evaluate("dispatchEvent(new Event('blur'))"),
        "resize": lambda: page.set_viewport_size({"width": 844, "height": 390}),
        "key": lambda: press(page, "m"),
    }[interruption]()
    says(page, "#caption", "Next")
    if interruption != "cancel":
        fingers("touchEnd")
    page.wait_for_function(
        "them => JSON.stringify(nineRings.wires()) === JSON.stringify(them)", arg=resting
    )
    assert (state(page)["step"], state(page)["mode"]) == ("1", "watch")


def test_a_finger_may_rest_before_it_pulls_and_a_palm_may_rest_beside_it(visit):
    page = visit(**PHONE)
    x, y = spot(page, 1)
    palm, fingers = (15, y + 150), touch(page)
    fingers("touchStart", palm)
    fingers("touchStart", palm, (x, y))
    assert not page.evaluate(
        "picture.dispatchEvent(new Event('contextmenu', { bubbles: true, cancelable: true }))"
    )
    for down in (20, 40, 60):
        fingers("touchMove", palm, (x, y + down))
    fingers("touchEnd")
    until(page, "s.position === '111111110'")
    assert not {"zoom", "yaw", "tilt"} & set(link(page))


def test_a_pull_takes_a_ring_off_while_matching_a_toy(visit):
    page = visit("?rings=3&mode=edit&mine=1")
    box = page.locator("#ring-buttons button").nth(2).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    drag(page, (x, y), (x, y + 60))
    until(page, "s.position === '011'")


def test_a_second_tap_presses_nothing_new_but_one_button_takes_every_tap(visit):
    page = visit_frozen(visit, "?step=5", size=(390, 720), has_touch=True)
    for _ in range(3):
        page.touchscreen.tap(*along(page, "#forward", 0.5))
    assert state(page)["step"] == "8"
    page.goto(page.url.split("?")[0] + "?start=110100100&mode=edit&mine=1")
    start = along(page, "#start-following", 0.5)
    for _ in range(2):
        page.touchscreen.tap(*start)
    assert (state(page)["mode"], state(page)["step"]) == ("follow", "0")
    page.clock.run_for(500)
    page.touchscreen.tap(*start)
    assert state(page)["step"] != "0"


def test_a_drag_of_the_timeline_ends_when_the_window_is_left(visit):
    page = visit()
    page.mouse.move(*along(page, "#timeline", 0.2))
    page.mouse.down()
    held = state(page)["step"]
    page.evaluate("dispatchEvent(new Event('blur'))")
    page.mouse.move(*along(page, "#timeline", 0.8))
    assert state(page)["step"] == held != "0"


def test_on_a_phone_a_finger_can_reach_every_ring_and_the_bar(visit):
    page = visit(**PHONE)
    assert spot(page, 1)[0] - spot(page, 9)[0] >= 260
    assert 40 < spot(page, None)[0] < 390
    fingers = touch(page)
    for ring, position in [(1, "111111110"), (3, "111111010")]:
        x, y = spot(page, ring)
        fingers("touchStart", (x, y))
        for down in (20, 40, 60):
            fingers("touchMove", (x, y + down))
        fingers("touchEnd")
        until(page, f"s.position === '{position}'")
    expect(page.get_by_role("button", name="Present")).to_be_hidden()


def test_the_first_screen_invites_a_pull_and_steps_aside(visit):
    page = visit()
    ways = page.locator("#offers button")
    expect(ways).to_contain_text(["Learn to solve it", "Solve my toy", "Teach with it"])
    expect(page.get_by_text("Pull me down")).to_be_visible()
    endings = "document.getAnimations().map(each => each.effect.getComputedTiming().endTime)"
    assert all(end < 10_000 for end in page.evaluate(endings))
    still = picture(page)
    frames(page, 10)
    assert picture(page) == still
    press(page, "Space")
    expect(ways).to_have_count(0)
    expect(page.get_by_text("Pull me down")).to_be_hidden()

    calm = visit(reduced_motion="reduce")
    expect(calm.get_by_text("Pull me down")).to_be_visible()
    assert calm.evaluate(endings) == []
