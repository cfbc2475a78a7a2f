"""Every tour's data, the figures in its words, and its plan."""

import base64
import html
import re
import tomllib
from urllib.parse import parse_qsl

import pytest

from tests import figures, oracle
from webapp import i18n, tours
from webapp.web import assets, links

LANGUAGES = list(i18n.languages())
WRITTEN = {
    path.stem: tomllib.loads(path.read_text(encoding="utf-8"))
    for path in sorted(tours.FOLDER.glob("*.toml"))
}
each_tour = pytest.mark.parametrize("name", WRITTEN)
each_lesson = pytest.mark.parametrize("name", tours.class_lessons())


def known_fields():
    script = (assets.STATIC / "js/session/tour.js").read_text("utf-8")
    return {*re.findall(r"@property \{.*\} \[?(\w+)", script), *tours.WORDS, "minutes"}


def known_secrets():
    kit = (assets.STATIC / "js/session/activities/behaviour.js").read_text("utf-8")
    return set(re.findall(r'"(\w+)"', re.search(r"@typedef \{(.*)\} Secret", kit)[1]))


def link_of(*views):
    return links.read_link(dict(parse_qsl("&".join(views))).items())


def words_of(tour):
    """Each text, with the table that it belongs to."""
    tables = (tour, *tour["stops"])
    return [(table, table[field]) for table in tables for field in tours.WORDS if field in table]


def in_language(name, language):
    with i18n.speaking(language):
        return tours.translated(name)


@each_tour
def test_every_stop_is_a_view_with_known_fields_and_a_name_of_its_own(name):
    stops = WRITTEN[name]["stops"]
    assert len({stop["name"] for stop in stops}) == len(stops)
    of_a_stop = {each for each, about in links.table().items() if not about.get("personal")}
    of_a_puzzle = {each for each, about in links.table().items() if about["kind"] == "puzzle"}
    for stop in stops:
        view, then = stop["view"], stop.get("then", "")
        assert {"title", "text"} <= stop.keys() <= known_fields(), stop["name"]
        assert {*stop.get("secrets", []), *stop.get("lasting", [])} <= known_secrets(), stop["name"]
        assert dict(parse_qsl(view)).keys() <= of_a_stop - {"tour", "stop"}, stop["name"]
        assert dict(parse_qsl(then)).keys() <= of_a_stop - of_a_puzzle, stop["name"]
        assert link_of(view).puzzle == link_of(view, then).puzzle


def test_every_exercise_can_be_done_and_is_not_done_already():
    exercises = [stop for tour in WRITTEN.values() for stop in tour["stops"] if "task" in stop]
    assert exercises
    for stop in exercises:
        puzzle, values = link_of(stop["view"])
        assert values["mode"] in ("hand", "challenge"), stop["name"]
        can_be_done = {
            "bar": puzzle.goal == 0,
            "goal": oracle.search(puzzle.start, puzzle.rings, puzzle.counting)[puzzle.goal],
            "refusal": not any(
                int(move[1:]) == puzzle.rings
                for move in oracle.legal_moves(puzzle.start, puzzle.rings)
            ),
        }
        assert can_be_done[stop["task"]], stop["name"]


@each_tour
def test_every_number_and_name_in_a_link_opens_a_stop(name):
    tour = tours.installed()[name]
    views = {stop["name"]: stop["view"] for stop in tour["stops"]}
    for number, (_was, now) in enumerate(tour["numbered"], 1):
        for asked in (number, now):
            assert link_of(f"tour={name}&stop={asked}").puzzle == link_of(views[now]).puzzle


def test_moves_that_were_made_in_a_replaced_exercise_do_not_stop_its_link_from_opening():
    link = link_of("tour=learn&stop=20&mode=hand&moves=1_0_d80&step=80&theme=dark")
    assert link.values == {"tour": "learn", "stop": "six-rings", "theme": "dark"}


@each_tour
def test_every_figure_agrees_with_the_solver(name):
    faults = [
        f"{table.get('name')}: {fault}"
        for table, words in words_of(WRITTEN[name])
        for fault in figures.faults_in(words, figures.facts_of(table))
    ]
    assert faults == []


@each_tour
@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_translation_has_the_same_figures(name, language):
    both = zip(
        words_of(tours.installed()[name]), words_of(in_language(name, language)), strict=True
    )
    faults = [
        f"{translation}: {fault}"
        for (_table, english), (_same, translation) in both
        for fault in figures.faults_in_translation(english, translation)
    ]
    assert faults == []


@each_tour
def test_no_figure_can_be_changed_unnoticed(name):
    """As docs/architecture.md says, a ring's name, a bare 0 or 1, and a given are exempt."""
    exempt = re.compile(r"\|[^}]*\}|\{[^|}]*\}|\b[01]\b|" + figures.RING_NAMES, re.IGNORECASE)
    for table, words in words_of(WRITTEN[name]):
        facts = figures.facts_of(table)
        for number in re.finditer(r"\d+", exempt.sub(lambda each: " " * len(each[0]), words)):
            wrong = f"{words[: number.start()]}{int(number[0]) + 1}{words[number.end() :]}"
            assert list(figures.faults_in(wrong, facts)), wrong
            assert list(figures.faults_in_translation(*map(tours.unmarked, (words, wrong)))), wrong


@each_lesson
def test_a_lesson_is_a_quarter_of_an_hour_of_questions(name):
    stops = WRITTEN[name]["stops"]
    assert len(stops) >= 8
    assert 13 <= sum(stop["minutes"] for stop in stops) <= 17
    assert all({"answer", "say", "mistake"} <= stop.keys() for stop in stops)


@each_lesson
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_plan_has_all_the_words_and_opens_each_stop(client, name, language):
    tour = in_language(name, language)
    dialog = html.unescape(client.get(f"/?lang={language}").text)
    plan = html.unescape(client.get(re.search(rf'"(/plan\?tour={name}[^"]*)"', dialog)[1]).text)
    assert [words for _table, words in words_of(tour) if words not in plan] == []
    opened = [dict(parse_qsl(query)) for query in re.findall(r'href="/\?([^"]+)"', plan)]
    assert opened == [
        {"tour": name, "stop": str(number), "present": "1", "lang": language}
        for number in range(1, len(tour["stops"]) + 1)
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_one_file_holds_plans_that_need_no_server(client, language):
    file = client.get(f"/offline?lang={language}").text
    file = re.search(f'(?s)<template data-packed lang="{language}".*?</template>', file)[0]
    for name in tours.class_lessons():
        held = re.search(rf'base64,([^"]+)" download="plan-{name}.html"', file)[1]
        plan = html.unescape(base64.b64decode(held).decode())
        assert all(words in plan for _table, words in words_of(in_language(name, language)))
        assert re.findall(r'href="(?!data:)', plan) == []


@pytest.mark.parametrize("asked", ["learn", "", "recursoin", "../learn", "递归"])
def test_a_plan_is_refused_with_the_lessons_that_have_one(client, asked):
    refusal = client.get("/plan", query_string={"tour": asked})
    assert refusal.status_code == 400
    assert f"tour takes one of {', '.join(tours.class_lessons())}" in refusal.text
