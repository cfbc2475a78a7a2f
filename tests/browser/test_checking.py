import pytest
from playwright.sync_api import expect

from tests.browser.driving import click, frames, from_menu, says, state, until


def check(visit, query, text):
    page = visit(query)
    from_menu(page, "Check a written solution")
    page.fill("#written", text)
    click(page, "Check and replay")
    return page


def test_a_written_solution_is_replayed_to_its_fault(visit):
    title = "<img src=x onerror=alert()>"
    page = check(visit, "?rings=5", f"{title}\n\n下1\n下3\n上1\n下1\n下5")
    says(page, ".checker", "Move 5, on line 7, is illegal. Ring 5 cannot move while")
    says(page, ".checker", "Move 4, on line 6, is the first to turn away")
    expect(page.locator(".checker del")).to_have_text(title)
    until(page, "s.total === '4'")
    page.get_by_role("button", name="Show it on the toy").first.click()
    assert state(page)["position"] == "11010"
    says(page, "#caption", "Move 5 is illegal")


def test_a_written_solution_that_solves(visit):
    page = check(visit, "?rings=2", "off 1, on 1, off 2, off 1")
    says(page, ".checker", "Solved in 4 moves. The shortest solution takes 2 moves.")
    page.fill("#written", "off 2")
    expect(page.locator(".checker .reading")).to_be_hidden()
    assert state(page)["mode"] == "watch"


def test_ambiguous_text_is_refused_and_kept(visit):
    page = check(visit, "?start=010000000000", "上12")
    says(page, ".checker .problem", "line 1")
    assert page.input_value("#written") == "上12"


def test_a_late_verdict_is_not_played_on_another_puzzle(visit):
    page, held = visit("?checker=1"), []
    page.route("**/api/check*", lambda route: held.append(route))
    page.fill("#written", "-1 -3")
    for name in ("Check and replay", "One ring fewer"):
        click(page, name)
    until(page, "s.total === '170'")
    with page.expect_request_finished():
        held[0].continue_()
    frames(page, 10)
    assert (state(page)["mode"], state(page)["position"]) == ("watch", "1" * 8)
    expect(page.locator(".checker .reading")).to_be_hidden()


FIVE_RINGS = "-1 -3 +1 -2 -1 -5 +1 +2 -1 +3 +1 -2 -1 -4 +1 +2 -1 -3 +1 -2 -1"


def replayed_as_three_rings(visit):
    page = check(visit, "?rings=5", "-1 -3 +1 -2 -1")
    click(page, "Replay it that way")
    until(page, "s.mode === 'replay' && s.goal === '000'")
    return page


def check_next(page, text):
    page.fill("#written", text)
    click(page, "Check and replay")


@pytest.mark.parametrize("reload", [False, True])
def test_one_list_does_not_change_how_the_next_is_marked(visit, reload):
    page = replayed_as_three_rings(visit)
    if reload:
        page.reload()
    says(page, ".checker", "Solved in 5 moves")
    check_next(page, FIVE_RINGS)
    says(page, ".checker", "Solved in 21 moves")
    until(page, "s.mode === 'replay' && s.goal === '00000'")


def test_the_puzzle_that_is_set_outlasts_a_change_of_counting_but_not_a_choice_of_rings(visit):
    page = replayed_as_three_rings(visit)
    from_menu(page, "Count rings 1 and 2 together")
    says(page, ".checker", "For 5 rings")
    says(page, ".checker", "Solved in 5 moves")
    page.fill("#rings", "3")
    page.keyboard.press("Enter")
    says(page, ".checker", "For 3 rings")


def test_back_and_forward_show_the_text_verdict_and_toy_of_one_pupil(visit):
    page = replayed_as_three_rings(visit)
    check_next(page, FIVE_RINGS)
    until(page, "s.mode === 'replay' && s.total === '21'")
    for go, text, total in [(page.go_back, "-1 -3 +1 -2 -1", 5), (page.go_forward, FIVE_RINGS, 21)]:
        go()
        expect(page.locator("#written")).to_have_value(text)
        says(page, ".checker", f"Solved in {total} moves")
        until(page, f"s.mode === 'replay' && s.total === '{total}'")


def test_the_verdict_says_where_the_goal_was_reached_and_what_was_passed_over(visit):
    page = check(visit, "?rings=2", "Ann\n-2\n-1\n+1")
    says(page, ".checker .reading", "1 line was passed over")
    says(page, ".checker", "Move 2, on line 3, reaches the goal")
    click(page, "Show it on the toy")
    assert state(page)["position"] == "00"


@pytest.mark.parametrize("text", ["-1 -2", "off 1, 3", "-1 -3 +1 -2 -1"])
def test_on_a_phone_the_answer_comes_into_view(visit, text):
    page = visit("?checker=1", size=(390, 844))
    check_next(page, text)
    page.wait_for_selector(".checker :is(p.reading, p.problem)")
    frames(page)
    expect(page.locator(".checker [role=status]")).to_be_in_viewport(ratio=0.95)
