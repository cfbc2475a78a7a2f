"""The handouts, as they are printed, against the rules."""

import html
import re
from itertools import accumulate
from urllib.parse import urlsplit

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests import figures, oracle
from tests.python.strategies import puzzles
from webapp import create_app
from webapp.paper import handouts, worksheet
from webapp.puzzle import Puzzle, Solution
from webapp.web import addresses

APP = create_app()
SCHOOL = "http://school.example"


def sections_of(response):
    assert response.status_code == 200
    return html.unescape(response.text).split("<section")[1:]


def pictures_in(section):
    return re.findall(r'role="img" aria-label="([01]+)"', section)


def cells_in(section):
    rows = [re.findall(r"<td[^>]*>(.*?)</td>", row) for row in section.split("<tr>")]
    return [[cell.replace("−", "-") for cell in row] for row in rows if row]


def links_in(section):
    return re.findall(r'class="qr" href="([^"]+)"', section)


def way(start, goal):
    return oracle.search(int(start, 2), len(start), "single")[int(goal, 2)]


@settings(max_examples=4)
@given(sheets=st.integers(1, 32), rings=st.integers(5, 8), seed=st.integers(0, 999_999))
@example(sheets=40, rings=6, seed=1)
@example(sheets=32, rings=5, seed=0)
@example(sheets=1, rings=12, seed=999_999)
def test_the_key_answers_each_sheet_and_all_are_different_but_as_long(sheets, rings, seed):
    asked = f"/class-set?sheets={sheets}&rings={rings}&seed={seed}"
    *papers, key = sections_of(APP.test_client().get(asked))
    assert len({pictures_in(paper)[1] for paper in papers}) == len(papers) == sheets
    for paper, (free, moves, number) in zip(papers, cells_in(key), strict=True):
        to_free, start, goal, to_read = pictures_in(paper)
        assert free.split(", ") == [move[1:] for move in oracle.legal_moves(int(to_free, 2), rings)]
        assert moves.split() == way(start, goal)
        assert len(moves.split()) == handouts.MOVES
        left = len(way(to_read, "0" * rings))
        assert number == f"{left:0{rings}b} = {left}"
        # Nothing that is printed is that answer.
        assert left > max(handouts.MOVES, rings)


def test_a_seed_names_its_sheets_for_good(client):
    def pictures(query):
        return [pictures_in(each) for each in sections_of(client.get(f"/class-set?{query}"))[:-1]]

    assert pictures("seed=7&sheets=40")[:3] == pictures("seed=7&sheets=3&lang=zh")
    assert pictures("seed=7") != pictures("seed=8")
    # A key that is printed after an upgrade must still fit the sheets that were handed out.
    assert pictures("sheets=1") == [["100110", "001011", "000001", "101011"]]


def test_the_class_sets_worked_example_is_right(client):
    example = r"rings are ([onf, ]+)\. You count ([\d, ]+), so.* ([01]+)\..* = (\d+) moves"
    rings, met, binary, moves = re.search(example, client.get("/class-set?sheets=1").text).groups()
    on = [int(each == "on") for each in rings.split(", ")]
    assert met == ", ".join(map(str, accumulate(on)))
    assert int(binary, 2) == int(moves) == len(way("".join(map(str, on)), "0" * len(on)))
    assert len(on) < handouts.LIMITS["rings"][0]


def test_the_discovery_sheet_prints_none_of_its_answers(client):
    sheet, key = sections_of(client.get("/discovery"))
    ways = [way("1" * rings, "0" * rings) for rings in range(1, 10)]
    assert pictures_in(sheet) == ["1" * rings for rings in range(1, 6)]
    assert cells_in(key) == [[" ".join(each), str(len(each))] for each in ways[:5]]
    first, predicted, _rule, nine = re.findall(r"<b>(.*?)</b>", key)
    assert first.startswith(f"Ring {ways[5][0][1:]}.")
    assert (predicted, nine) == (f"{len(ways[5])}, {len(ways[6])}", str(len(ways[8])))
    words = re.sub(r"<svg.*?</svg>|<[^>]*>", "", sheet, flags=re.DOTALL)
    assert set(figures.numbers_in(words)) == {"1"}


@pytest.mark.parametrize("path", ["/discovery", "/class-set?sheets=2"])
def test_there_are_codes_only_when_the_class_can_reach_the_server(monkeypatch, path):
    app = create_app()
    monkeypatch.setattr(addresses, "for_the_class", lambda _host, _port: ["http://192.0.2.7:80/"])

    def hosts(**request):
        response = app.test_client().get(path, **request)
        assert response.cache_control.no_store
        assert "ETag" not in response.headers
        found = {urlsplit(link).hostname for link in links_in(response.text)}
        assert ("--host 0.0.0.0" in response.text) == (not found)
        return found

    assert hosts() == set()
    assert hosts(base_url=SCHOOL) == {"school.example"}
    app.config["LISTENING"] = ("0.0.0.0", 80)
    assert hosts() == {"192.0.2.7"}
    assert hosts(headers={"Origin": SCHOOL}) == set()


def test_a_code_opens_its_own_sheets_challenge_below_a_prefix(client):
    for sheet in sections_of(client.get("/class-set?sheets=3", base_url=f"{SCHOOL}/rings"))[:-1]:
        _to_free, start, goal, _to_read = pictures_in(sheet)
        assert links_in(sheet) == [f"{SCHOOL}/rings/?start={start}&goal={goal}&mode=challenge"]


def test_the_worksheet_that_is_offered_is_of_the_players_view(client):
    page = html.unescape(client.get("/handouts?rings=7&step=30&counting=pair").text)
    offered = re.search(r'href="(/worksheet[^"]+)"', page)[1]
    assert client.get(offered).text == client.get("/worksheet?rings=7&step=30&counting=pair").text


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("sheets=41", "sheets takes a whole number from 1 to 40, not “41”."),
        ("rings=4", "rings takes a whole number from 5 to 12"),
        ("seed=7b", "seed takes a whole number from 0 to 999999"),
        ("rings=5&sheets=33", "5 rings have only 32 positions"),
        ("seed=1&seed=2", "seed is given twice"),
    ],
)
def test_the_form_comes_back_as_it_was_filled_in_and_names_the_cause(client, query, cause):
    refusal = client.get(f"/class-set?{query}")
    assert refusal.status_code == 400
    assert cause in refusal.text
    name, value = query.split("&")[0].split("=")
    assert re.search(f'<input name="{name}"[^>]* value="{value}"', refusal.text)


def test_numbers_as_people_type_them_give_the_same_set(client):
    typed = client.get("/class-set?SHEETS=%20２%20&Rings=07&seed=1,000。")
    assert typed.text == client.get("/class-set?sheets=2&rings=7&seed=1000").text


ODD = st.text(max_size=8) | st.integers(-2, 42).map(str) | st.sampled_from(["1e1", "²", "9" * 700])


@settings(max_examples=40)
@given(
    path=st.sampled_from(["/class-set", "/discovery", "/handouts", "/plan"]),
    query=st.dictionaries(st.sampled_from([*handouts.LIMITS, "tour", "lang"]), ODD, max_size=3),
)
def test_an_odd_value_is_read_or_refused_by_name(path, query):
    response = APP.test_client().get(path, query_string=query)
    if response.status_code != 200:
        assert response.status_code == 400
        cause = re.findall(r'(?:"lead"|"alert")>(.*?)</p>', response.text, re.DOTALL)[-1]
        assert any(name in cause for name in query)


@given(puzzle=puzzles() | st.integers(1, 9).flatmap(puzzles), step=st.integers(0, 400))
@example(puzzle=Puzzle.take_off(5), step=0)
@example(puzzle=Puzzle.take_off(6), step=0)
@example(puzzle=Puzzle.take_off(9), step=0)
@example(puzzle=Puzzle.take_off(9), step=85)
def test_the_worksheet_prints_none_of_its_answers(puzzle, step):
    content = worksheet.context(puzzle, min(step, Solution(puzzle).total))
    *_, (sequence, terms), (_binary, number) = content["questions"]
    answers = {*figures.numbers_in(terms)[:2], figures.numbers_in(number)[-1]}
    task = re.sub(r"goal: [01]+", "", content["task"])
    counts = re.search(r"takes (.*) moves", sequence)[1]
    assert len(answers) == 3
    assert answers.isdisjoint(figures.numbers_in(f"{task} {counts}"))
    assert {row["rings"] for row in content["rows"] if row["example"]} <= {"1"}


@pytest.mark.parametrize(
    ("query", "explained"), [("rings=16", True), ("rings=20", False), (f"goal={'10' * 10}", True)]
)
def test_the_worksheet_explains_positions_only_where_it_has_one(client, query, explained):
    assert ("A position has" in client.get(f"/worksheet?{query}").text) == explained
