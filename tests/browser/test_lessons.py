import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    along,
    click,
    frames,
    press,
    requests_of,
    says,
    seek,
    spot,
    state,
    until,
)
from webapp.puzzle import Puzzle, Solution

BIG = Solution(Puzzle.take_off(128))


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def opened(visit, query, **options):
    page = visit(f"?{query}", **options)
    page.wait_for_selector(".lesson .idea")
    return page


def there_and_back(cases):
    return [*cases, *reversed(cases)]


def linked(page, name, value):
    page.wait_for_url(re.compile(f"[?&]{name}={value}(&|$)"))


def test_a_folded_idea_takes_the_main_ideas_place_and_outlives_the_puzzle(visit):
    page = opened(visit, "lesson=counts&rings=64")
    click(page, "Log")
    click(page, "How long it takes")
    expect(page.locator(".growth")).to_have_count(0)
    expect(page.locator(".fold:visible")).to_be_focused()
    page.select_option("#pace", "million")
    says(page, ".answer", "389,694 years")
    page.fill("#rings", "65")
    page.press("#rings", "Enter")
    says(page, ".answer", "779,389 years")
    linked(page, "rings", 65)
    page.reload()
    says(page, ".answer", "779,389 years")
    click(page, "How long it takes")
    expect(page.locator("#choose-log")).to_have_attribute("aria-pressed", "true")


def test_gray_code_reads_the_position(visit):
    page = opened(visit, "lesson=gray&rings=14&step=9999", size=(390, 844))
    for step, bits, binary, left in there_and_back(
        [
            (9999, "00001001010110", "00001110011011", "923"),
            (0, "1" * 14, "10" * 7, "10,922"),
        ]
    ):
        seek(page, step)
        assert ["".join(texts(page, row)) for row in (".bit", ".digit")] == [bits, binary]
        says(page, ".answer", f"{left} moves left")
    assert len({bit.bounding_box()["y"] for bit in page.locator(".bit").all()}) == 1
    meaning, signs = (page.locator(f".idea > {each}").first for each in ("p", ".columns"))
    expect(meaning).to_contain_text("1 is a ring that is on")
    assert meaning.bounding_box()["y"] < signs.bounding_box()["y"]
    expect(page.locator(".columns")).to_match_aria_snapshot("""
      - table "The position and its number":
        - row /^Rings Ring 14 Ring 13/
        - row "Position 0 0 0 0 1 0 0 1 0 1 0 1 1 0"
        - row "Moves to all off, in binary 0 0 0 0 1 1 1 0 0 1 1 0 1 1"
    """)
    # A press on a ring's bit is a press on its button.
    x, y = along(page, ".bit >> nth=4", 0.5)
    page.mouse.click(x, y)
    assert state(page)["position"] == "00000100000000"


def test_gray_code_works_out_a_typed_move(visit):
    page = opened(visit, "lesson=gray&counting=pair&more=2")
    for k, books in [(3, "01"), (9, "1011")]:
        page.fill("#gray-k", str(k))
        expect(page.locator(".working dd").last).to_have_text(books)
    expect(page.locator(".working dd [role=img]").last).to_have_accessible_name("1 0 1 1")
    click(page, "An endless chain")
    says(page, ".answer", "341 moves left, one ring at a time")
    click(page, "Where are the rings after move k?")
    page.fill("#gray-k", "256")
    says(page, ".working", "Here k counts one ring at a time, so this puzzle takes 341 moves.")
    says(page, ".working", "341 − 256 = 85")
    click(page, "Show it on the toy, one ring at a time")
    until(page, "s.step === '256' && s.total === '341'")
    for typed, answer in [("３４２ ", "after only 341 moves."), ("1.5", "k must be a whole")]:
        page.fill("#gray-k", typed)
        says(page, ".working", answer)
        expect(page.locator("#gray-k")).to_have_value(typed)
    click(page, "Dudeney’s question: 14 rings after move 9,999")
    says(page, ".working", "10,922 − 9999 = 923")
    assert (page.input_value("#gray-k"), state(page)["step"]) == ("9999", "9999")


def test_counting_one_two_and_the_wrong_beginning(visit):
    page = opened(visit, "lesson=alternate&rings=8")
    says(page, "#panel", "starts with 8 rings on, so begin with “two”.")
    assert texts(page, ".strip .ring") == list("21412131")
    for step, beat, ring in there_and_back([(0, "Two", "2"), (1, "One", "1"), (42, "Two", "8")]):
        seek(page, step)
        assert texts(page, ".beats [aria-pressed=true] :is(.ring, b)") == [ring, beat]
    page.locator(".beats button").last.click()
    assert state(page)["step"] == "2"
    click(page, "One path, two ways to go")
    says(page, "#panel", "never visit the 85 striped positions.")
    says(page, "#panel", "at number 168.")
    page.mouse.click(*along(page, ".path", 100 / 255))
    assert int(state(page)["step"]) == pytest.approx(70, abs=1)
    says(page, "#panel .callout", "leads to the dead end, in 85 moves.")
    click(page, "What if we begin with the other move?")
    until(page, "s.total === '85' && s.playing")
    press(page, "End")
    assert state(page)["position"] == "10000000"
    says(page, "#panel", "at number 255.")
    page.click("#panel .callout button")
    until(page, "s.total === '170'")


def test_counts(visit):
    page = opened(visit, "lesson=counts")
    singles = ["1", "2", "5", "10", "21", "42", "85", "170", "341"]
    assert texts(page, ".count") == singles
    for step, row in there_and_back([(41, "9"), (320, "5")]):
        seek(page, step)
        assert texts(page, ".growth [aria-current=true] button") == [row]
        assert (f"Row {row} is lit, because" in page.text_content(".idea")) == (row != "9")
    page.get_by_title("Go to where rings 1 to 3 are on").click()
    assert state(page)["position"] == "000000111"
    seek(page, 41)
    click(page, "Two ways to count")
    says(page, "#panel", "341 − 85 = 256")
    assert texts(page, ".count")[1::2] == ["1", "1", "4", "7", "16", "31", "64", "127", "256"]
    click(page, "Two ways to count")
    click(page, "How long it takes")
    says(page, ".answer", "5 minutes 41 seconds")
    says(page, "#panel", "From here: 5 minutes.")


def test_counts_shows_only_whole_rows_on_a_phone(visit):
    page = opened(visit, "lesson=counts&rings=14", size=(390, 664), has_touch=True)
    for step in (0, 10_900):
        seek(page, step)
        frames(page)
        top = page.locator(".growth .headings").bounding_box()
        lit = page.locator(".growth [aria-current=true]")
        expect(lit).to_be_in_viewport(ratio=0.99)
        row = lit.bounding_box()
        rows_above = (row["y"] - top["y"] - top["height"]) / row["height"]
        assert rows_above == pytest.approx(round(rows_above), abs=0.04)


def test_the_proof_is_set_as_mathematics_and_a_term_plays_its_part(visit):
    page = opened(visit, "lesson=counts&more=1&rings=5&speed=114")
    assert "a(5)=21" in texts(page, ".displayed")
    click(page, "2. The recurrence")
    page.get_by_role("button", name="First 3 on").click()
    until(page, "s.step === '11' && !s.playing")
    assert "a(5)=5+1+5+10=21" in texts(page, ".displayed")
    click(page, "3. The formula, by induction")
    linked(page, "proof", 3)
    page.reload()
    expect(page.locator(".result mfrac > *")).to_have_text(["26−1", "3"])
    expect(page.locator(".result msup > *")).to_have_text(["2", "6"])


def test_a_disc_of_the_tower_follows_its_ring_in_a_drag_and_a_peg_moves_its_ring(visit):
    page = opened(visit, "lesson=pattern&picture=hanoi&rings=3&step=1")
    tower = page.locator(".tower")
    expect(tower).to_have_accessible_name(re.compile("Left peg: 3. Middle peg: 2, 1. Right peg: e"))
    x, y = spot(page, 3)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y + 30, steps=3)
    expect(page.locator(".tower .moving")).to_have_text("3")
    page.mouse.move(x, y, steps=3)
    page.mouse.up()
    expect(page.locator(".tower .moving")).to_have_count(0)
    click(page, "Start from the whole tower")
    until(page, "s.total === '7'")
    page.mouse.click(*along(page, ".tower", 0.1))
    expect(tower).to_have_accessible_name(re.compile("Left peg: 3, 2. Middle peg: empty"))


@pytest.mark.parametrize(
    ("start", "rows"), [("on", 33), pytest.param("off", 21, marks=pytest.mark.sweep)]
)
def test_the_outline_is_the_solution(visit, client, start, rows):
    page = opened(visit, f"lesson=moves&counting=pair&start={start}")
    moves = client.get(f"/api/moves?format=text&counting=pair&start={start}").text.split()
    assert [move.replace("−", "-") for move in texts(page, ".outline span")] == moves
    expect(page.locator(".outline button")).to_have_count(rows)
    for step in there_and_back([3, 200]):
        seek(page, step)
        expect(page.locator(".outline span").nth(step - 1)).to_have_attribute(
            "aria-current", "true"
        )
    click(page, "Rings 4 to 9 are on.")
    assert state(page)["position"] == "111111000"


def test_the_list_scrolls_on_and_a_row_shows_its_own_position(visit):
    page = opened(visit, "lesson=moves&rings=14&step=9950")
    assert texts(page, ".list .headings span") == ["No.", "Ring", "Position after it"]
    page.hover(".rows")
    while "9999" not in texts(page, ".list .number"):
        page.mouse.wheel(0, 300)
        frames(page, 4)
    page.locator(".list .number").get_by_text("9999", exact=True).dispatch_event("click")
    assert (state(page)["step"], state(page)["position"]) == ("9999", "00001001010110")
    expect(page.locator(".list [aria-current=true] .bits")).to_have_text("00001001010110")


def test_a_download_is_named_after_its_puzzle(visit):
    page = opened(visit, "lesson=moves&more=1&start=off")
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    assert len(download.value.path().read_text().splitlines()) == 342
    assert download.value.suggested_filename == "9-rings-put-on.csv"


def test_the_pattern_follows_the_playhead_and_moves_it(visit):
    page = opened(visit, "lesson=pattern&rings=6")
    frames(page)
    drawn = page.query_selector(".plot path")
    for step in (30, 0, 42):
        page.mouse.click(*along(page, ".plot", (step + 0.5) / 43))
        assert state(page)["step"] == str(step)
        expect(page.locator(".stripes .digits")).to_have_text(state(page)["position"])
        needle = along(page, ".plot .needle", 0.5)[0]
        assert needle == pytest.approx(along(page, ".plot", (step + 0.5) / 43)[0], abs=1)
    assert drawn.evaluate("path => path.isConnected")
    seek(page, 20)
    page.fill("#depth", "2")
    says(page, "#panel", "Ring 4 moves in the middle.")
    click(page, "Binary")
    expect(page.locator(".stripes .digits")).to_have_text(f"{22 % 16:04b}")
    click(page, "Disc")
    page.wait_for_selector(".stripes.round")
    # Just past a quarter turn is distance 16 of 64.
    x, y = along(page, ".plot", 0.9)
    page.mouse.click(x, y + 5)
    assert state(page)["step"] == str(42 - 16)


def test_lessons_are_exact_at_128_rings(visit):
    step = 2**127 + 12345
    page = opened(visit, f"lesson=gray&rings=128&step={step}")
    assert "".join(texts(page, ".digit")) == f"{BIG.total - step:0128b}"
    for name, number in [
        ("gray", BIG.total - step),
        ("counts", BIG.total),
    ]:
        page.click(f"#lesson-tabs [value={name}]")
        assert f"{number:,}" in page.text_content(f".lesson.{name}").replace("\u200b", "")
    page.click("#lesson-tabs [value=recursion]")
    click(page, "Count the moves")
    assert f"{2**128 // 3:,}" in page.text_content(".sum").replace("\u200b", "")
    page.click("#lesson-tabs [value=moves]")
    position = f"{BIG.position_at(step):0128b}"
    expect(page.locator(".list [aria-current=true] .bits")).to_have_text(position)
    expect(page.locator(".list button")).to_have_count(48)
    click(page, "Download the moves")
    page.locator("#first-move").fill(str(step))
    page.get_by_label("How many").fill("2")
    with page.expect_download() as download:
        page.get_by_role("link", name="Text").click()
    assert download.value.path().read_text().split() == [str(BIG.move_at(step + k)) for k in (0, 1)]


def test_a_linked_lesson_needs_only_what_the_page_names(visit):
    requests = []
    page = visit("?lesson=moves", before=lambda page: requests.append(requests_of(page)))
    page.wait_for_selector(".moves")
    named = page.locator("link[href^='/'], script[src]").evaluate_all(
        "all => all.map(e => e.href ?? e.src)"
    )
    assert sorted(requests[0][1:]) == sorted(named)


def test_the_about_page_draws_the_parts_and_marks_legend(visit):
    page = visit("about")
    says(page, "main", "Legend, not history")
    inked = "() => document.querySelector('.parts').toDataURL().length > 20000"
    page.wait_for_function(inked)
    # A close-up fades into the paper, which is light here.
    cropped = """canvases => canvases.filter(canvas => {
        const pen = canvas.getContext("2d");
        const { data } = pen.getImageData(0, canvas.height - 1, canvas.width, 1);
        return data.some((level, index) => index % 4 === 2 && level < 212 && data[index + 1] > 24);
    }).length"""
    assert page.locator("canvas").evaluate_all(cropped) == 0


@pytest.mark.parametrize(
    "view",
    [
        pytest.param("lesson=recursion&more=3&lang=zh", marks=pytest.mark.sweep),
        pytest.param("tour=recursion&stop=7&answer=1", marks=pytest.mark.sweep),
        "tour=sequences&stop=7&answer=1",
    ],
)
def test_no_line_can_end_inside_a_formula(visit, view):
    words = "".join(texts(opened(visit, view), "#tour-text, .formula, .idea > .aside"))
    assert set(re.findall(r"[\w)](\s)[−+×÷=>](\s)\w", words)) == {("\u00a0", "\u00a0")}


def test_every_bit_of_a_long_chain_can_be_seen(visit):
    cut = "all => all.filter(each => each.scrollWidth > each.clientWidth + 1).length"
    page = opened(visit, "rings=40&lesson=gray&more=1&k=9999", size=(390, 844))
    assert [len(row) for row in texts(page, ".working dd")] == [40, 40, 40]
    assert page.locator(".working, .working dd").evaluate_all(cut) == 0

    solution = Solution(Puzzle.take_off(40))
    step = Solution(Puzzle.take_off(38)).total + 1
    assert str(solution.move_at(step)) == "-40"
    page = opened(visit, f"rings=40&lesson=moves&step={step}", size=(390, 844))
    assert texts(page, ".list > .bits") == [f"{solution.position_at(step):040b}"]
    assert page.locator(".list > .bits, .list [aria-current=true] .bits").evaluate_all(cut) == 0
    expect(page.locator(".list [aria-current=true] .bits b")).to_be_in_viewport(ratio=1)
