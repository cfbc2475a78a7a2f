"""Each class lesson is given from a remote, on a small projector and on smaller screens."""

import re
from urllib.parse import parse_qsl

import pytest

from tests import figures
from tests.browser.driving import frozen, requests_of, state
from webapp import i18n, tours

PROJECTOR = (1024, 768)

# Once it shows these words and its lesson: all that can be read, and all that does not fit.
SCREEN = """([words, lesson]) => {
  const [title, text, panel] = ["tour-title", "tour-text", "panel-body"].map((id) =>
    document.getElementById(id),
  );
  if (text?.textContent.replaceAll("\\u00a0", " ") !== words) return;
  if (lesson && !panel.querySelector(`.lesson.${lesson}`)) return;
  const all = [...document.querySelectorAll("#player *")];
  const shown = all.filter((each) => each.checkVisibility());
  const scrolls = (each) =>
    getComputedStyle(each).overflow.includes("auto") &&
    (each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1);
  const { fontSize } = getComputedStyle(title);
  const misfits = [
    ...shown.filter(scrolls),
    document.documentElement.scrollHeight > innerHeight && document.body,
    text.offsetHeight > parseFloat(getComputedStyle(text).minHeight) + 1 && text,
    title.offsetHeight > 3 * parseFloat(fontSize) && title,
  ];
  const unprinted = shown.flatMap((each) => [each.title, each.ariaLabel, each.ariaValueText]);
  const fields = shown.filter((each) => each.type === "text").map((each) => each.value);
  // These have numbers of their own, and a screen reader's words lag by a moment.
  const said = ["tour-place", "speed", "announcement"]
    .map((id) => document.getElementById(id).innerText)
    .reduce((words, other) => words.replace(other, ""), document.body.innerText);
  return {
    words: [said, ...unprinted, ...fields].join("\\n"),
    misfits: misfits.filter(Boolean).map((each) => each.id || each.className),
  };
}"""


def screen_of(page, stop, answered):
    view = dict(parse_qsl(f"{stop['view']}&{stop.get('then', '') if answered else ''}"))
    words = stop["answer" if answered else "text"]
    screen = page.wait_for_function(SCREEN, arg=[words, view.get("lesson")]).json_value()
    assert screen["misfits"] == [], words
    return screen["words"].replace("\u00a0", " ")


def new_figures_in_answer(stop):
    """Not the question's own, a ring's name or a smaller puzzle's count, which are evidence."""
    facts = figures.facts_of(stop)
    rings = facts["rings"]
    evidence = [*range(rings + 1), *facts["counts"](rings - 1), facts["step"]]
    given = {*figures.numbers_in(f"{stop['title']} {stop['text']}"), *map(str, evidence)}
    return set(figures.numbers_in(stop["answer"])) - given


def give(page, name, language):
    with i18n.speaking(language):
        stops = tours.translated(name)["stops"]
    seen_so_far = set()
    for stop in stops:
        question = screen_of(page, stop, answered=False)
        assert stop["answer"] not in question
        seen = set(figures.numbers_in(question))
        held = stop.get("secrets", [])
        # Where the method is asked for, its results are the evidence.
        if held != ["formula"] and (held or "lasting" in stop):
            assert not seen & new_figures_in_answer(stop), stop["name"]
        if "total" in held and (total := figures.facts_of(stop)["total"]) > 20:
            assert str(total) not in seen_so_far, stop["name"]
        page.keyboard.press("PageDown")
        seen_so_far |= seen | set(figures.numbers_in(screen_of(page, stop, answered=True)))
        page.keyboard.press("PageDown")
    assert state(page)["tour"] == {"name": name, "stop": len(stops), "stops": len(stops)}


@pytest.mark.parametrize("language", i18n.languages())
@pytest.mark.parametrize("name", tours.class_lessons())
def test_a_lesson_is_given_by_page_down_alone(visit, name, language):
    page = visit(f"?tour={name}&present=1&lang={language}", PROJECTOR, reduced_motion="reduce")
    give(page, name, language)


# Once it shows these words: what is too small to see, or is not where it can be read.
TOO_SMALL = """words => {
  const byId = (id) => document.getElementById(id);
  if (byId("tour-text").textContent.replaceAll("\\u00a0", " ") !== words) return;
  const least = {
    picture: [280, 75],
    "panel-body": [280, 150],
    "tour-text": [200, 14],
    "tour-onward": [44, 34],
    play: [34, 34],
  };
  if (byId("panel").hidden) delete least["panel-body"];
  const faults = Object.keys(least).filter((id) => {
    const { left, top, right, bottom, width, height } = byId(id).getBoundingClientRect();
    const isInside = left >= 0 && top >= 0 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
    return !isInside || width < least[id][0] || height < least[id][1];
  });
  return { faults, panel: byId("panel-body").outerHTML };
}"""


@pytest.mark.parametrize(
    ("size", "embed", "language"),
    [
        ((320, 480), 0, "en"),
        *(
            pytest.param(*each, marks=pytest.mark.sweep)
            for each in [((640, 400), 1, "en"), ((320, 480), 1, "zh"), ((667, 375), 0, "en")]
        ),
    ],
)
@pytest.mark.parametrize("name", tours.class_lessons())
def test_every_stop_can_be_seen_on_a_small_screen(visit, name, size, embed, language):
    link = f"?tour={name}&embed={embed}&lang={language}"
    page = visit(link, size, has_touch=True, reduced_motion="reduce")
    with i18n.speaking(language):
        stops = tours.translated(name)["stops"]
    for words in (stop[field] for stop in stops for field in ("text", "answer")):
        screen = page.wait_for_function(TOO_SMALL, arg=words).json_value()
        assert screen["faults"] == [], words
        if name != "recursion":
            assert not re.search("take_off|put_on", screen["panel"]), words
        page.dispatch_event("#tour-onward", "click")


def test_the_one_file_gives_every_lesson_and_its_plan_with_no_server(visit, client, tmp_path):
    file = tmp_path / "rings.html"
    file.write_bytes(client.get("/offline?lang=zh&lesson=counts").data)
    page = visit(file.as_uri(), PROJECTOR, offline=True, reduced_motion="reduce")
    requests = requests_of(page)
    page.dispatch_event("#teach", "click")
    with page.expect_download() as saved:
        page.click("#tours a[download]")
    assert "教学目标" in saved.value.path().read_text(encoding="utf-8")
    for name in tours.class_lessons():
        page.click(f"#tours button[value={name}]")
        page.keyboard.press("p")
        give(page, name, "zh")
        page.keyboard.press("p")
        page.dispatch_event("#teach", "click")
    assert [url for url in requests if not url.startswith("data:")] == []


def test_a_key_counts_even_in_the_frame_in_which_a_dialog_closes(visit):
    page = visit("?lesson=counts", before=frozen)
    page.dispatch_event("#teach", "click")
    page.clock.run_for(50)
    page.dispatch_event("#tours [data-closes]", "click")
    page.keyboard.press("End")
    assert state(page)["step"] == "341"
