import inspect
import re

import pytest
from playwright.sync_api import expect

from scripts.rig import ROOT
from tests.browser.driving import (
    along,
    click,
    frames,
    link,
    picture,
    press,
    requests_of,
    says,
    seek,
    state,
    until,
)
from webapp.puzzle import Puzzle, Solution, methods

BIG = Solution(Puzzle.take_off(128))


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def opened(visit, query):
    page = visit(f"?{query}")
    page.wait_for_selector(".lesson > p")
    return page


def there_and_back(cases):
    return [*cases, *reversed(cases)]


def test_recursion_follows_the_playhead(visit):
    page = opened(visit, "lesson=recursion")
    says(page, ".sum", re.compile(r"take_off\(9\): 341 =\s+85\s+\+\s+1\s+\+\s+85\s+\+\s+170"))
    assert page.text_content(".code pre") == inspect.getsource(methods.take_off)
    for step, stack, line in there_and_back(
        [
            (
                0,
                "take_off(9) take_off(7) take_off(5) take_off(3) take_off(1)",
                "yield from take_off(n - 2)",
            ),
            (85, "take_off(9)", "yield -n"),
            (149, "take_off(9) put_on(7)", "yield +n"),
            (
                340,
                " ".join(f"take_off({n})" for n in range(9, 0, -1)),
                "yield from take_off(n - 1)",
            ),
        ]
    ):
        seek(page, step)
        assert texts(page, ".stack button") == stack.split()
        assert page.text_content(".code [aria-current=true]").strip() == line


def test_stepping_as_in_a_debugger(visit):
    page = opened(visit, "lesson=recursion")
    whole = picture(page)
    click(page, "Step into")
    says(page, ".current", "take_off(7) works on the rings up to 7, in 85 moves.")
    assert picture(page) != whole
    for name, step in [
        ("Step over", 21),
        ("Step over", 22),
        ("Step out", 85),
        ("Step over", 86),
        ("Step out", 341),
    ]:
        click(page, name)
        frames(page)
        assert state(page)["step"] == str(step)
    says(page, ".current", "Every call has returned.")


def test_bands_zoom_and_can_be_clicked(visit):
    page = opened(visit, "lesson=recursion&rings=11")
    assert texts(page, ".sum button") == ["341", "1", "341", "682"]
    page.get_by_title("put_on(9): 341 moves").first.click()
    assert state(page)["step"] == "342"
    page.fill("#zoom", "2")
    says(page, ".sum", "put_on(9): 341")


def test_the_other_recursion_keeps_the_step_and_covers_any_puzzle(visit):
    page = opened(visit, "lesson=recursion&step=85")
    click(page, "Dn and Un")
    says(page, ".stack", "D(8,9)")
    assert (state(page)["step"], link(page)["method"]) == ("85", "ring")
    page = opened(visit, "lesson=recursion&start=0110&goal=1001&method=chain")
    says(page, "#panel .callout", "only between all on and all off")
    page.click(".callout button")
    says(page, ".sum", "take_off(4): 10")


def test_gray_code_reads_the_position(visit):
    page = opened(visit, "lesson=gray&rings=14&step=9999")
    for step, bits, binary, left in there_and_back(
        [
            (9999, "00001001010110", "00001110011011", "923"),
            (0, "1" * 14, "10" * 7, "10,922"),
        ]
    ):
        seek(page, step)
        assert ["".join(texts(page, row)) for row in (".bit", ".digit")] == [bits, binary]
        says(page, ".reading", f"{left} moves left")
    page.get_by_title("Go on until ring 10 has moved").click()
    assert state(page)["position"] == "00000100000000"


def test_gray_code_works_out_a_typed_move(visit):
    page = opened(visit, "lesson=gray&counting=pair&step=4")
    says(page, "#panel", "step 4 is single move 5")
    for k, books in enumerate(["1", "11", "01", "011", "111", "101", "001", "0011", "1011"], 1):
        page.fill("#gray-k", str(k))
        assert texts(page, ".working dd")[-1] == books
    page.fill("#gray-k", "86")
    click(page, "Show it on the toy")
    assert state(page)["position"] == "010000000"
    seek(page, 3)
    page.get_by_title("Go on until ring 2 has moved").click()
    assert state(page)["step"] == "4"
    page.press("#gray-k", "PageDown")
    assert state(page)["step"] == "5"
    page.fill("#gray-k", "342")
    says(page, ".working", "It ends after 341 moves.")


def test_counting_one_two_and_the_wrong_beginning(visit):
    page = opened(visit, "lesson=alternate&rings=8")
    says(page, "#panel", "starts with 8 rings on, so begin with “two”.")
    says(page, "#panel", "85 positions, hatched, are never visited.")
    for step, beat in there_and_back([(0, "Two"), (1, "One"), (42, "Two")]):
        seek(page, step)
        assert texts(page, ".beats [aria-pressed=true] b") == [beat]
        says(page, "#panel", f"We are at {170 - step},")
    page.mouse.click(*along(page, ".path", 100 / 255))
    assert int(state(page)["step"]) == pytest.approx(70, abs=1)
    says(page, "#panel .callout", "It walks to the dead end, in 85 moves.")
    click(page, "What if we begin with the other move?")
    until(page, "s.total === '85' && s.playing")
    press(page, "End")
    assert state(page)["position"] == "10000000"
    says(page, "#caption", "Stuck after 85 moves")
    page.click("#go-back")
    until(page, "s.total === '170'")


def test_counts(visit):
    page = opened(visit, "lesson=counts")
    assert texts(page, "td")[::2] == ["1", "2", "5", "10", "21", "42", "85", "170", "341"]
    assert texts(page, "td")[1::2] == ["1", "1", "4", "7", "16", "31", "64", "127", "256"]
    says(page, "#panel", "341 − 85 = 256")
    says(page, ".reading", "5 minutes 41 seconds")
    for step, row, left in there_and_back([(41, "9", "5 minutes."), (320, "5", "21 seconds.")]):
        seek(page, step)
        assert texts(page, "tr[aria-current=true] th") == [row]
        says(page, "#panel", f"From here: {left}")
    page.get_by_title("Go to where rings 1 to 7 are on").click()
    assert state(page)["position"] == "001111111"


@pytest.mark.parametrize(("start", "rows"), [("on", 33), ("off", 21)])
def test_the_outline_is_the_solution(visit, client, start, rows):
    page = opened(visit, f"lesson=moves&counting=pair&start={start}")
    moves = client.get(f"/api/moves?format=text&counting=pair&start={start}").text.split()
    assert [move.replace("−", "-") for move in texts(page, ".outline span")] == moves
    expect(page.locator(".outline button")).to_have_count(rows)
    for step in there_and_back([3, 200]):
        seek(page, step)
        expect(page.locator(".outline span").nth(step)).to_have_attribute("aria-current", "true")
    page.locator(".outline button").get_by_text("987654", exact=True).click()
    assert state(page)["position"] == "111111000"


def test_the_list_scrolls_on_and_downloads(visit):
    page = opened(visit, "lesson=moves")
    page.hover(".list")
    while "100" not in texts(page, ".list .number"):
        page.mouse.wheel(0, 400)
        frames(page, 4)
    page.locator(".list .number").get_by_text("100", exact=True).dispatch_event("click")
    assert state(page)["step"] == "99"
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    assert len(download.value.path().read_text().splitlines()) == 342


def test_lessons_are_exact_at_128_rings(visit):
    step = 2**127 + 12345
    page = opened(visit, f"lesson=gray&rings=128&step={step}")
    assert "".join(texts(page, ".digit")) == f"{BIG.total - step:0128b}"
    says(page, ".reading", f"{BIG.total - step:,} moves left")
    for tab, figure in [
        ("Recursion", f"{2**128 // 3:,}"),
        ("One, two", f"{2**128 - 1 - BIG.total:,} positions"),
        ("Counts", f"{2**127 - 1:,}"),
        ("Moves", f"{step + 1:,}"),
    ]:
        click(page, tab)
        says(page, "#panel-body", figure)
    assert texts(page, ".list [aria-current=true] .position") == [
        f"{BIG.position_at(step + 1):0128b}"
    ]
    expect(page.locator(".list button")).to_have_count(48)
    page.get_by_label("First move").fill(str(step))
    page.get_by_label("How many").fill("2")
    with page.expect_download() as download:
        page.get_by_role("link", name="Text").click()
    assert download.value.path().read_text().split() == [str(BIG.move_at(step + k)) for k in (0, 1)]


@pytest.mark.parametrize(
    "query", ["rings=1", "rings=2&counting=pair&start=off", "start=101&goal=101"]
)
def test_every_lesson_copes_with_the_smallest_puzzles(visit, query):
    page = opened(visit, f"lesson=moves&{query}")
    for name in ("recursion", "gray", "alternate", "counts", "moves"):
        page.click(f"#lesson-tabs [value={name}]")
        page.wait_for_selector(f".lesson.{name}")
        for step in (1, 0):
            seek(page, step)
            assert not re.search("NaN|undefined|null", page.inner_text("#panel"))


def test_a_linked_lesson_needs_only_what_the_page_names(visit):
    requests = []
    page = visit("?lesson=moves", before=lambda page: requests.append(requests_of(page)))
    page.wait_for_selector(".moves")
    named = page.locator("link[href^='/'], script[src]").evaluate_all(
        "all => all.map(e => e.href ?? e.src)"
    )
    assert sorted(requests[0][1:]) == sorted(named)


def test_every_link_on_the_teachers_page_opens(visit, server):
    guide = (ROOT / "docs/teaching.md").read_text(encoding="utf-8")
    links = re.findall(r"\]\(http://127\.0\.0\.1:8000/([^)]*)\)", guide)
    assert len(links) >= 12
    page = visit()
    for each in links:
        assert page.goto(server.url + each).status == 200
        if lesson := re.search(r"lesson=(\w+)", each):
            page.wait_for_selector(f".lesson.{lesson[1]}")
        if step := re.search(r"step=(\d+)", each):
            assert state(page)["step"] == step[1]


def test_the_about_page_draws_the_parts_and_marks_legend(visit):
    page = visit("about")
    says(page, "main", "Legend, not history")
    inked = "() => document.querySelector('.parts').toDataURL().length > 20000"
    page.wait_for_function(inked)
    cropped = """canvases => canvases.filter(canvas => canvas.getContext("2d")
        .getImageData(0, canvas.height - 1, canvas.width, 1).data.some(Boolean)).length"""
    assert page.locator("canvas").evaluate_all(cropped) == 0
