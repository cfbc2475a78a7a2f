"""What holds for every view of every lesson: it fits the screen, and it keeps a secret."""

import re
from itertools import product
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

from tests.browser.in_page import run, with_sources
from webapp.puzzle import Puzzle, Solution
from webapp.web import links, preloaded

FOLDS = {"alternate": 2, "moves": 1, "counts": 3, "pattern": 0, "recursion": 3, "gray": 3}
VIEWS = [
    *(f"lesson={name}&more={more}" for name, folds in FOLDS.items() for more in range(folds + 1)),
    "lesson=moves&listing=outline",
    "lesson=counts&scale=log",
    *(f"lesson=counts&more=1&proof={step}" for step in (2, 3, 4)),
    "lesson=counts&more=3&pace=slow",
    "lesson=pattern&picture=binary",
    "lesson=pattern&picture=disc",
    "lesson=pattern&picture=hanoi",
    "lesson=pattern&depth=2",
    "lesson=recursion&depth=3",
    "lesson=recursion&code=c&call=9",
    "lesson=gray&more=1&k=342",
    "lesson=gray&more=2&k=342",
]


def sweep(cases, *, sample):
    """Each case in each language. Only the sample runs by default."""
    return [
        pytest.param(*each, marks=[] if each in sample else [pytest.mark.sweep])
        for each in product(cases, ("en", "zh"))
    ]


PROJECTED = [
    "rings=9&counting=pair&step=240",
    "rings=14&step=9999",
    f"rings=64&step={2**62 + 12345}",
    "start=10110100101101&goal=11001010011010&step=77",
]
ON_A_LAPTOP = [
    "rings=9",
    "rings=9&counting=pair&method=ring",
    "rings=14",
    "start=10110&goal=11001",
]


@pytest.mark.parametrize(
    ("puzzle", "language"), sweep(PROJECTED, sample=[(PROJECTED[0], "zh"), (PROJECTED[2], "en")])
)
def test_every_view_fits_in_present(visit, language, puzzle):
    setting = f"{puzzle}&view=diagram&present=1&lang={language}"
    page = visit(f"?{setting}", size=(1024, 768), before=with_sources)
    # With room to spare, for fonts that are taller than those installed.
    page.locator("#panel-body").evaluate("body => { body.style.maxHeight = '690px' }")
    check = "await lessons.follow(link); found[link] = lessons.faultsOfLayout()"
    found = run(page, check, {"links": [f"{setting}&{view}" for view in VIEWS]})
    assert {link: faults for link, faults in found.items() if faults} == {}


@pytest.mark.parametrize(
    ("puzzle", "language"), sweep(ON_A_LAPTOP, sample=[(ON_A_LAPTOP[1], "en")])
)
def test_no_view_is_cut_off_on_a_laptop(visit, language, puzzle):
    setting = f"{puzzle}&step=7&view=diagram&lang={language}"
    page = visit(f"?{setting}", size=(1280, 720), before=with_sources)
    check = "await lessons.follow(link); found[link] = lessons.isCutOff()"
    found = run(page, check, {"links": [f"{setting}&{view}" for view in VIEWS]})
    assert [link for link, is_cut_off in found.items() if is_cut_off] == []


def test_each_lessons_result_is_in_sight_on_a_phone(visit):
    page = visit("?lesson=gray&step=50", size=(390, 844), has_touch=True)
    for lesson, result in {
        "gray": ".answer",
        "alternate": ".strip",
        "moves": ".list [aria-current=true]",
        "counts": ".growth [aria-current=true]",
        "pattern": ".plot",
        "recursion": ".status",
    }.items():
        page.select_option("#lesson-list", lesson)
        expect(page.locator(f".{lesson} {result}")).to_be_in_viewport(ratio=0.99)


def lessons_under(page, secrets, puzzle, views):
    """The markup and words of each view, while a stop keeps these secrets."""
    pools = preloaded.pools([preloaded.solution_of(links.read_link(parse_qsl(puzzle)))])
    read = "found[link] = await lessons.lessonUnder(link, given.secrets, given.pools)"
    asked = [f"{puzzle}&{view}" for view in views]
    return run(page, read, {"links": asked, "secrets": secrets, "pools": pools})


def showing(lessons, pattern):
    return [link for link, text in lessons.items() if re.search(pattern, text)]


SMALLEST = ["rings=1", "rings=2&counting=pair&start=off&step=1", "start=101&goal=101"]


def test_every_view_copes_with_the_smallest_puzzles_under_any_secret(visit):
    page = visit(before=with_sources)
    for puzzle, secrets in product(SMALLEST, [[], ["next"], ["total"], ["term", "formula"]]):
        lessons = lessons_under(page, secrets, puzzle, VIEWS)
        assert showing(lessons, "NaN|undefined|null|Infinity") == [], secrets


# Eleven rings, just before ring 11 comes off: 341 moves are made, and 1,024 are left of 1,365.
SOLUTION = Solution(Puzzle.take_off(11))
STEP = 341
LENGTH = [r"(?<![\d.])1365\b", "22 minutes 45", "1 hour 53", r"<i [^>]*width: 9[5-9]"]
#: For each secret: what would give it away, and the evidence that stays.
SECRETS = {
    "next": (
        [
            '[>"]−11[<":]',
            f"(−11|xor){SOLUTION.position_at(STEP + 1):011b}",
            r'aria-pressed="true"><span class="ring"',
            r'class="ring[^>]*>11<',
            r'aria-current="true"><span class="indent"',
            '"Ring 11 off|ring 11 off',
            "Put 9 rings on",
            "First 9 on",
        ],
        [f"{SOLUTION.position_at(STEP):011b}", "Move ring 1", 'move.n, "off"', "1024 moves left"],
    ),
    "total": (
        [
            *LENGTH,
            r"(?<![\d.])1024\b",
            f">{1024:011b}<",
            r'class="digit">\d',
            r'class="pin',
            r'class="needle" style="left',
            'class="tower"',
            "<math",
        ],
        [r'class="bit" data-bit="1"', r"\? = 341 \+ 1 \+ 341 \+ 682"],
    ),
    "term": ([*LENGTH, "<math"], [">682<", ">511<"]),
    "formula": (
        ["<math", "⊕", r"341 \+ 1 \+ 341", "take_off", r"n\s−\s2"],
        ["1, 2, 5, 10, 21", "9 off", "In all: 1365 moves"],
    ),
    "rule": (["Only ring 1 and the ring behind"], ["<math"]),
}
#: The last term is a secret of Counts alone. The other lessons tell the solution's own length.
ASKED = {"term": [view for view in VIEWS if "counts" in view]}


def test_a_secret_is_nowhere_in_any_lesson_and_its_evidence_stays(visit):
    page = visit(before=with_sources)
    puzzle = f"rings=11&step={STEP}"
    told = lessons_under(page, [], puzzle, VIEWS)
    for secret, (giveaways, evidence) in SECRETS.items():
        held = lessons_under(page, [secret], puzzle, ASKED.get(secret, VIEWS))
        for pattern in giveaways:
            assert showing(told, pattern), (secret, pattern)
            assert showing(held, pattern) == [], (secret, pattern)
        for pattern in evidence:
            assert showing(held, pattern), (secret, pattern)
