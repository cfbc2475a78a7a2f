"""The Recursion lesson: its programs run, and its debugger does what Python does."""

import re
import subprocess
import sys
from urllib.parse import parse_qsl, urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.driving import click, frames, picture, says, seek, state
from tests.browser.in_page import run, with_sources
from webapp.puzzle import Solution, check
from webapp.web import links

WHOLE_CHAINS = [
    f"rings={rings}&start={start}&method={method}"
    for rings, start in [(9, "on"), (4, "off")]
    for method in ("chain", "ring")
]
OTHER_PUZZLES = ["rings=6&method=ring", "start=10110&goal=01101", "start=0100&goal=1100"]


def opened(visit, query, **options):
    return visit(f"?lesson=recursion&view=diagram&{query}", before=with_sources, **options)


def sweep(*values):
    return pytest.param(*values, marks=pytest.mark.sweep)


def step_through(page, name, most=1000):
    press = f"found.pauses = await lessons.stepThrough(link, {most})"
    return run(page, press, {"links": [name]})["pauses"]


def stacks_and_lines(pauses):
    return [(pause["calls"], pause["line"]) for pause in pauses if pause["calls"]]


def copied_program(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    # The button still has the word from any earlier copy.
    page.locator(".copy-code").evaluate("button => { button.textContent = '' }")
    page.dispatch_event(".copy-code", "click")
    says(page, ".copy-code", "Copied.")
    return page.evaluate("navigator.clipboard.readText()")


def output_of(program, language, folder):
    command = [sys.executable, "-c", program]
    if language == "c":
        command = [folder / "rings"]
        strict = ["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror"]
        compiling = ["cc", *strict, "-x", "c", "-", "-o", *command]
        subprocess.run(compiling, input=program, text=True, check=True)
    return subprocess.check_output(command, text=True)


def test_the_copied_program_prints_the_solvers_moves(visit, tmp_path):
    page = opened(visit, "")
    for query in [*WHOLE_CHAINS, *OTHER_PUZZLES]:
        page.goto(urljoin(page.url, f"?lesson=recursion&view=diagram&{query}"))
        puzzle = links.read_link(parse_qsl(query)).puzzle
        signed = [int(str(move)) for move in Solution(puzzle)]
        moves = [f"ring {abs(move)} {'on' if move > 0 else 'off'}" for move in signed]
        for language in ("python", "c") if query in WHOLE_CHAINS else ("python",):
            if language == "c":
                page.dispatch_event("#choose-c", "click")
                says(page, ".code", "void")
            program = copied_program(page)
            assert all(shown in program for shown in page.locator(".code pre").all_text_contents())
            printed = output_of(program, language, tmp_path)
            assert printed.splitlines() == moves, (query, language)
            assert check(printed, puzzle).solved


def pauses_in_python(program):
    """The stack and the line wherever Python enters a function, or comes to a call or a move."""
    lines, stack, pauses = [line.strip() for line in program.splitlines()], [], []

    def trace(frame, event, _argument):
        name, values = frame.f_code.co_name, frame.f_locals
        if name in ("<module>", "move") or frame.f_code.co_filename != "<string>":
            return None
        line = lines[frame.f_lineno - 1]
        if event == "call":
            stack.append("reach(…)" if name == "reach" else f"{name}({values['n']})")
            is_base_case = values["start"] == values["goal"] if name == "reach" else values["n"] < 1
            pauses.append((stack[:], lines[frame.f_lineno] if is_base_case else line))
        elif event == "line" and re.match(r"\w+\(", line):
            pauses.append((stack[:], line))
        elif event == "return":
            stack.pop()
        return trace

    code, before = compile(program, "<string>", "exec"), sys.gettrace()
    sys.settrace(trace)
    try:
        exec(code, {"print": lambda *_words: None})
    finally:
        sys.settrace(before)
    return pauses


@pytest.mark.parametrize(
    "query",
    [
        "rings=3",
        "rings=3&method=ring",
        "start=101&goal=011",
        sweep("rings=4&start=off&method=ring"),
        sweep("start=0100&goal=1100"),
    ],
)
def test_stepping_into_pauses_where_python_does_and_c_lights_the_same_lines(visit, query):
    def words(pauses):
        noise = r"\b(def|void|int)\b|[\s(){};:]"
        return [(stack, re.sub(noise, "", line)) for stack, line in pauses]

    page = opened(visit, query)
    in_python = pauses_in_python(copied_program(page))
    assert stacks_and_lines(step_through(page, "Step into")) == in_python
    if "goal" not in query:
        click(page, "C")
        says(page, ".code", "void")
    assert words(stacks_and_lines(step_through(page, "Step back"))) == words(in_python[::-1])


@pytest.mark.parametrize(
    ("size", "query"),
    [
        ((320, 568), "code=c"),
        ((1024, 768), "present=1&method=ring"),
        *(
            sweep(size, f"{mode}&{query}")
            for size, mode in [
                ((390, 844), ""),
                ((390, 664), ""),
                ((844, 390), ""),
                ((1280, 720), ""),
                ((1366, 768), "present=1"),
            ]
            for query in ("code=python", "code=c&more=2&method=ring")
        ),
    ],
)
def test_the_lit_line_and_the_whole_stack_stay_in_view_and_the_buttons_hold_still(
    visit, size, query
):
    # The last moves of nine rings have the deepest stack.
    page = opened(visit, f"step=339&pause=0&{query}", size=size, has_touch=min(size) < 500)
    says(page, ".code [aria-current]", "(")
    pauses = step_through(page, "Step into")
    assert max(len(pause["calls"]) for pause in pauses) >= 10
    assert [pause for pause in pauses if pause["unseen"]] == []
    # After the last move, the offer to put the rings back takes some of the room.
    assert len({pause["buttonAt"] for pause in pauses[:-5]}) == 1


def test_the_debugger_speaks_after_each_of_its_steps_and_at_no_other_time(visit):
    page = opened(visit, "rings=2")
    page.locator(".debugger [role=status], #announcement").evaluate_all(
        """regions => {
            window.said = [];
            for (const region of regions) {
                const note = () => region.textContent && said.push(region.textContent);
                new MutationObserver(note).observe(region, { childList: true });
            }
        }"""
    )
    for name in ("Step into", "Step into", "Step out", "Step over"):
        click(page, name)
        frames(page)
    page.wait_for_function("() => said.length === 5")
    click(page, "Step back")
    page.wait_for_function("() => said.length === 7")
    seek(page, 2)
    page.wait_for_function("() => said.length === 8")
    said = page.evaluate("said")
    assert [*said[:4], said[5]] == [
        "take_off(2) calls take_off(0) next.",
        "take_off(0) is a base case, and returns.",
        "take_off(2) takes ring 2 off next.",
        "take_off(2) calls put_on(0) next.",
        "take_off(2) takes ring 2 off next.",
    ]
    # The page itself tells of each move.
    assert said[4].startswith("Ring 2 off.")
    assert "take_off" not in said[6] + said[7]


def test_the_tree_is_read_as_lists_within_lists(visit):
    expect(opened(visit, "rings=3").locator(".tree")).to_match_aria_snapshot("""
      - list "Call tree":
        - listitem:
          - text: "Take 3 rings off: 5 moves"
          - list:
            - listitem:
              - text: "Take 1 ring off: 1 move"
            - listitem: Ring 3 off
            - listitem:
              - text: "Put 1 ring on: 1 move"
              - list:
                - listitem: Ring 1 on
            - listitem:
              - text: "Take 2 rings off: 2 moves"
    """)


def test_a_base_case_is_named_and_survives_a_reload(visit):
    page = opened(visit, "rings=4&more=1")
    whole = picture(page)
    for _ in range(4):
        click(page, "Step into")
    page.wait_for_url(re.compile("pause=4"))
    page.reload()
    says(page, ".status", "base case")
    expect(page.locator(".stack button")).to_have_text([f"take_off({n})" for n in (4, 2, 0)])
    assert picture(page) != whole
    click(page, "take_off(4)")
    says(page, ".code [aria-current]", "take_off(n - 2)")
    seek(page, 2)
    says(page, ".code [aria-current]", 'move(n, "off")')


def test_copy_works_over_plain_http(visit):
    script = """delete Navigator.prototype.clipboard;
        addEventListener("copy", ({ target }) => { window.copied = target.value })"""
    page = visit("?lesson=recursion&rings=7", before=lambda page: page.add_init_script(script))
    click(page, "C")
    click(page, "Copy")
    says(page, ".copy-code", "Copied.")
    assert "take_off(7);" in page.evaluate("window.copied")
    expect(page.locator(".copy-code")).to_be_focused()


def test_a_band_that_is_clicked_becomes_the_current_call(visit):
    page = opened(visit, "")
    says(page, ".sum", "341 = 85 + 1 + 85 + 170")
    for title, call, step in [("Put 6 rings on", "put_on(6)", 86), ("Take 8", "off(8)", 171)]:
        page.locator(".tree").get_by_title(title).first.click()
        says(page, ".stack [aria-pressed=true]", call)
        assert state(page)["step"] == str(step)
        assert page.get_attribute(".tree [aria-current=true]", "title").startswith(title)
    page.fill("#depth", "1")
    says(page, ".sum", "170 = 42")


def test_another_recursion_opens_on_the_other_one_at_the_same_step(visit):
    page = opened(visit, "step=85", forced_colors="active")
    click(page, "Another recursion")
    says(page, ".tree", "D(8,9)")
    says(page, ".code", "def down_two")
    click(page, "Another recursion")
    says(page, ".code", "def take_off")
    assert state(page)["step"] == "85"
    # Forced colours take every background away.
    expect(page.locator(".code [aria-current=true]")).to_have_css("outline-style", "solid")
    expect(page.locator(".tree .on").first).to_have_css("border-left-style", "solid")


def test_without_a_call_tree_every_lesson_works_and_recursion_says_why(visit, client, tmp_path):
    file = tmp_path / "rings.html"
    file.write_bytes(client.get("/offline").data)
    page = visit(f"{file.as_uri()}#start=1011010&goal=0000011&lesson=moves&step=5", offline=True)
    for lesson in ("alternate", "moves", "counts", "pattern", "gray", "recursion"):
        page.dispatch_event(f"#lesson-tabs [value={lesson}]", "click")
        page.wait_for_selector(f".{lesson} .idea")
    says(page, "#panel .callout", "There is no call tree here")
    page.click("#panel .callout button")
    says(page, ".tree", "9 off")
