import io
from itertools import groupby

import pytest
from PIL import Image, ImageChops

from tests.browser.driving import (
    along,
    click,
    frames,
    from_menu,
    frozen,
    link,
    press,
    says,
    state,
    until,
    wires,
)


def numbers_on_screen(visit):
    """Where the rings' numbers are, from ring 1: what differs when they are turned off."""
    shots = [visit(f"?mode=hand&labels={shown}").screenshot() for shown in (0, 1)]
    changed = ImageChops.difference(*(Image.open(io.BytesIO(shot)).convert("L") for shot in shots))
    changed = changed.point(lambda level: 255 * (level > 60))
    _, top, _, bottom = changed.getbbox()
    columns = groupby(enumerate(changed.getprojection()[0]), key=lambda column: column[1])
    discs = [[x for x, _ in run] for inked, run in columns if inked]
    return [(sum(disc) / len(disc), (top + bottom) / 2) for disc in reversed(discs)]


def tip(page):
    return max(x for x, _, _ in wires(page)[0]["points"])


def test_taking_over_by_mouse_touch_button_and_key(visit):
    places = numbers_on_screen(visit)
    assert len(places) == 9
    ways = [
        lambda page, ring: page.mouse.click(*places[ring - 1]),
        lambda page, ring: page.touchscreen.tap(*places[ring - 1]),
        lambda page, ring: click(page, f"Ring {ring}"),
        lambda page, ring: page.get_by_label(f"Ring {ring}", exact=True).press("Enter"),
        lambda page, ring: press(page, str(ring)),
    ]
    for way in ways:
        page = visit(has_touch=way is ways[1])
        if way is ways[1]:
            # A finger's controls are taller, which moves the toy a little but not sideways.
            places = [(x, y - 8) for x, y in places]
        frames(page)
        for ring in (1, 3):
            way(page, ring)
        assert state(page)["position"] == "111111010"
        says(page, "#counter", "339 left")
        says(page, "#caption", "toward the goal")


def test_a_quick_hand_finds_each_ring_where_it_rests(visit):
    def place_of(ring, step):
        still = visit(f"?rings=4&step={step}")
        frames(still)
        return along(still, f"[aria-label='Ring {ring}']", 0.5)

    places = [place_of(ring, step) for step, ring in enumerate([2, 1, 4])]
    for pause in (150, 300, 450):
        page = visit("?rings=4&mode=challenge", before=frozen)
        for place in places:
            page.clock.run_for(pause)
            page.mouse.click(*place)
        assert state(page)["position"] == "0100", pause


@pytest.mark.parametrize("size", [(390, 844), (844, 390), (640, 360)])
def test_on_a_phone_the_rings_are_their_own_buttons_either_way_up(visit, size):
    page = visit("?rings=4&mode=challenge", size=size, has_touch=True, is_mobile=True)
    frames(page)
    for ring in (2, 1, 4):
        button = page.get_by_label(f"Ring {ring}", exact=True)
        assert button.bounding_box()["width"] >= 24
        button.tap()
    assert state(page)["position"] == "0100"


def test_ring_buttons_catch_up_with_fast_play_when_it_pauses(visit):
    page = visit("?speed=12", size=(390, 844), before=frozen)
    press(page, "Space")
    page.clock.run_for(2000)
    press(page, "Space")
    page.clock.run_for(50)
    pressed = (
        "buttons => buttons.map(each => Number(each.ariaPressed === 'true')).reverse().join('')"
    )
    assert page.locator("#ring-buttons button").evaluate_all(pressed) == state(page)["position"]
    assert int(state(page)["step"]) > 20


def test_quick_moves_never_queue(visit):
    page = visit(before=frozen)
    press(page, "1", "3", "1", "2", "1")
    page.clock.run_for(1100)
    assert wires(page) == wires(visit("?step=5"))


def test_a_forbidden_move_shows_what_forbids_it(visit):
    page = visit("?start=10110", before=frozen)
    rest = tip(page)
    press(page, "4")
    page.clock.run_for(700)
    says(page, "#caption", "Ring 2 is in the way: its post stops the bar.")
    assert tip(page) == pytest.approx(-1.3 + 0.22)
    page.clock.run_for(1000)
    assert (tip(page), state(page)["position"]) == (rest, "10110")


def editor(visit, query="", **options):
    page = visit(query, **options)
    from_menu(page, "Any position")
    page.wait_for_selector(".editor")
    return page


def test_ways_to_set_a_position(visit):
    page = editor(visit)
    page.fill("#edit-list", "9 8 6 3")
    until(page, "s.position === '110100100'")
    says(page, ".editor", "Next: Ring 4 goes on. 312 moves to go.")
    click(page, "To all on: 29 moves")
    until(page, "s.total === '29'")
    page.fill("#edit-bits", "110 000 000")
    until(page, "s.position === '110000000'")
    click(page, "Ring 1 on the left")
    until(page, "s.position === '000000011'")
    page.fill("#edit-bits", "1011")
    says(page, "#edit-problem", "Press Enter")
    press(page, "Enter")
    until(page, "s.position === '1101'")
    page.fill("#edit-list", "7")
    says(page, "#edit-problem", "“7” is not a ring from 1 to 4.")


def test_a_list_that_is_refused_changes_nothing(visit):
    page = editor(visit)
    page.locator("#edit-list").select_text()
    page.keyboard.type("10")
    says(page, "#edit-problem", "“10” is not a ring from 1 to 9.")
    until(page, "s.position === '111111111'")


def test_the_editor_follows_the_toy(visit):
    page = editor(visit, "?step=85")
    says(page, ".editor", "Next: Ring 9 comes off. 256 moves to go.")
    click(page, "Forward one move")
    says(page, ".editor", "Next: Ring 1 goes on. 255 moves to go.")
    press(page, "3")
    until(page, "s.position === '010000100' && s.step === '0'")
    click(page, "One ring more")
    until(page, "s.position === '0010000100'")


def test_tapping_sets_the_start_and_the_goal(visit):
    page = editor(visit, has_touch=True)
    panel = page.locator(".editor")
    panel.get_by_role("button", name="Ring 7", exact=True).tap()
    panel.get_by_role("button", name="Ring 2", exact=True).press("Enter")
    until(page, "s.position === '110111101'")
    click(page, "Goal")
    press(page, "9")
    until(page, "s.position === '100000000'")
    frames(page)
    assert (link(page)["start"], link(page)["goal"]) == ("110111101", "100000000")
    click(page, "Close the panel")
    until(page, "s.position === '110111101'")


def test_an_edit_is_echoed_before_the_server_answers(visit):
    page = editor(visit)
    page.route("**/api/moves*", lambda route: None)
    click(page, "All off")
    assert wires(page) == wires(visit("?start=off"))
    page.unroute_all(behavior="ignoreErrors")
