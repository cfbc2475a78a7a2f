"""What holds for every view of every lesson: it fits the screen, and it keeps a secret."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.rig import ROOT
from webapp.puzzle import Puzzle, Solution
from webapp.web import assets

FOLDS = {"alternate": 2, "moves": 1, "counts": 3, "pattern": 0, "recursion": 3, "gray": 3}
VIEWS = [
    *(f"lesson={name}&more={more}" for name, folds in FOLDS.items() for more in range(folds + 1)),
    "lesson=moves&listing=outline",
    "lesson=counts&scale=log",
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


def with_sources(page):
    """Lets the page import the repository's own modules."""

    def serve(route):
        name = urlsplit(route.request.url).path.removeprefix("/source/")
        if name.endswith(".json"):
            # One of them is made by the server.
            text = assets.script_sources()[name.removeprefix("static/")]
            route.fulfill(body=text, content_type="application/json")
        else:
            route.fulfill(path=ROOT / name)

    page.route("**/source/**", serve)


def run(page, body, given):
    return page.evaluate(
        f"""async given => {{
            const lessons = await import("/source/tests/browser/lessons.js");
            const found = {{}};
            for (const link of given.links) {{ {body} }}
            return found;
        }}""",
        given,
    )


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("puzzle", "step"),
    [
        ("rings=9&counting=pair", 240),
        ("rings=14", 9999),
        ("rings=64", 2**62 + 12345),
        ("start=10110100101101&goal=11001010011010", 77),
    ],
)
def test_every_view_fits_in_present(visit, language, puzzle, step):
    setting = f"{puzzle}&step={step}&view=diagram&present=1&lang={language}"
    page = visit(f"?{setting}", size=(1024, 768), before=with_sources)
    # With room to spare, for fonts that are taller than those installed.
    page.locator("#panel-body").evaluate("body => { body.style.maxHeight = '690px' }")
    check = "await lessons.follow(link); found[link] = lessons.faultsOfLayout()"
    found = run(page, check, {"links": [f"{setting}&{view}" for view in VIEWS]})
    assert {link: faults for link, faults in found.items() if faults} == {}


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    "puzzle", ["rings=9", "rings=9&counting=pair&method=ring", "rings=14", "start=10110&goal=11001"]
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


def test_every_view_copes_with_the_smallest_puzzles_under_any_secret(visit):
    read = """for (const secrets of [[], ["next"], ["total"], ["term", "formula"]]) {
        found[`${link} ${secrets}`] = await lessons.lessonUnder(link, secrets);
    }"""
    for puzzle, last in [
        ("rings=1", 1),
        ("rings=2&counting=pair&start=off", 1),
        ("start=101&goal=101", 0),
    ]:
        page = visit(f"?{puzzle}", before=with_sources)
        links = [f"{puzzle}&step={step}&{view}" for step in {0, last} for view in VIEWS]
        found = run(page, read, {"links": links})
        broken = re.compile("NaN|undefined|null|Infinity")
        assert [link for link, text in found.items() if broken.search(text)] == []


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
            "ring 11 off",
            '"9 on',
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
        ],
        [r'class="bit" data-bit="1"', r"\? = 341 \+ 1 \+ 341 \+ 682"],
    ),
    "term": ([*LENGTH, r"(?<![\d.])1024\b"], [">682<", ">511<"]),
    "formula": (
        [r"a\(n\)", r"2\s×\s85", r"341 \+ 1 \+ 341", "take_off", r"n\s−\s2"],
        ["1, 2, 5, 10, 21", "9 off"],
    ),
}
#: The last term is a secret of Counts alone. The other lessons tell the solution's own length.
ASKED = {"term": [view for view in VIEWS if "counts" in view]}


@pytest.mark.parametrize("secret", SECRETS)
def test_a_secret_is_nowhere_in_any_lesson_and_its_evidence_stays(visit, secret):
    page = visit("?rings=11", before=with_sources)
    links = [f"rings=11&step={STEP}&{view}" for view in ASKED.get(secret, VIEWS)]
    read = "found[link] = await lessons.lessonUnder(link, given.secrets)"
    told, held = (
        run(page, read, {"links": links, "secrets": secrets}) for secrets in ([], [secret])
    )
    giveaways, evidence = SECRETS[secret]

    def showing(lessons, pattern):
        return [link for link, text in lessons.items() if re.search(pattern, text)]

    for pattern in giveaways:
        assert showing(told, pattern), pattern
        assert showing(held, pattern) == [], pattern
    for pattern in evidence:
        assert showing(held, pattern), pattern
