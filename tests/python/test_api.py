import csv
import io
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.python.strategies import puzzles
from webapp import create_app
from webapp.puzzle import Puzzle, Solution


def test_the_default_puzzle(client):
    assert client.get("/api/solution").json == {
        "rings": 9,
        "start": "111111111",
        "goal": "000000000",
        "counting": "single",
        "total": "341",
    }


@pytest.mark.parametrize(
    ("query", "start", "goal"),
    [
        ("rings=3&start=off", "000", "111"),
        ("rings=3&goal=ON", "000", "111"),
        ("rings=3&goal=off", "111", "000"),
        ("start=000", "000", "111"),
        ("start=0110", "0110", "0000"),
        ("goal=0110", "1111", "0110"),
        ("start=01 10&goal= On ", "0110", "1111"),
        ("start=０１１０&RINGS=４", "0110", "0000"),
        ("start=0b0110&utm_source=mail&rings=4&rings=4", "0110", "0000"),
    ],
)
def test_ways_to_name_a_puzzle(client, query, start, goal):
    answer = client.get(f"/api/solution?{query}").json
    assert (answer["start"], answer["goal"]) == (start, goal)


@pytest.mark.parametrize(
    ("query", "names"),
    [
        *((f"rings={value}", "rings") for value in ["0", "129", "", "nine", "9.0", "-1", "1,2"]),
        ("rings=" + "9" * 5000, "rings"),
        ("rings=4&rings=5", "rings"),
        ("ring=5", "rings"),
        ("start=012", "start"),
        ("start=" + "1" * 129, "start"),
        ("rings=5&start=0110", "start"),
        ("start=011&goal=0110", "goal"),
        ("counting=double", "counting"),
        ("format=xml", "format"),
        ("lang=xx", "lang"),
        ("offset=342", "offset"),
        ("limit=-1", "limit"),
        ("rings=25", "limit"),
        ("rings=30&limit=16777217", "limit"),
        ("format=folded&offset=3", "offset"),
        ("start=0110&format=folded&method=chain", "method"),
    ],
    ids=lambda value: value[:40],
)
def test_refusals_name_the_parameter(client, query, names):
    response = client.get(f"/api/moves?{query}")
    assert response.status_code == 400
    assert response.content_type == "application/problem+json"
    assert names in response.json["detail"]


def test_the_formats_as_documented(client):
    first = '{"step": "1", "rings": [1], "direction": "off", "position": "111111110"}\n'
    assert client.get("/api/moves?limit=1").text == first
    text = client.get("/api/moves?format=text&counting=pair&limit=4").text
    assert text.split() == ["-1", "-3", "+1", "-1&2"]
    assert client.get("/api/moves?rings=2&format=csv&counting=pair").text.split() == [
        "step,rings,direction,position",
        "1,1&2,off,0b00",
    ]
    for query in ("offset=341", "limit=0", "start=on&goal=on"):
        assert client.get(f"/api/moves?{query}").text == ""


def assert_window(client, puzzle, offset, limit):
    solution = Solution(puzzle)
    steps = range(offset + 1, min(offset + limit, solution.total) + 1)
    expected = [(step, solution.move_at(step), solution.position_at(step)) for step in steps]
    start, goal = (f"{end:0{puzzle.rings}b}" for end in (puzzle.start, puzzle.goal))
    query = f"start={start}&goal={goal}&counting={puzzle.counting}&offset={offset}&limit={limit}"

    def get(name):
        return client.get(f"/api/moves?{query}&format={name}", buffered=True).text

    assert get("text").split() == [str(move) for _, move, _ in expected]
    assert [json.loads(line) for line in get("ndjson").splitlines()] == [
        {
            "step": str(step),
            "rings": list(move.rings),
            "direction": move.direction,
            "position": f"{position:0{puzzle.rings}b}",
        }
        for step, move, position in expected
    ]
    rows = list(csv.reader(io.StringIO(get("csv"))))[1:]
    assert [(int(row[0]), row[2], int(row[3], 0)) for row in rows] == [
        (step, move.direction, position) for step, move, position in expected
    ]
    spoilt_by_a_spreadsheet = re.compile(r"[=+@-].*|0\d+|\d{16,}")
    assert not [cell for row in rows for cell in row if spoilt_by_a_spreadsheet.fullmatch(cell)]


@settings(max_examples=30)
@given(puzzles(), st.data())
def test_any_window_in_any_format_is_the_solution(puzzle, data):
    total = Solution(puzzle).total
    offset = data.draw(st.sampled_from([0, max(0, total - 20)]) | st.integers(0, total))
    assert_window(create_app().test_client(), puzzle, offset, data.draw(st.integers(0, 60)))


@pytest.mark.parametrize(
    ("puzzle", "offset", "limit"),
    [
        pytest.param(Puzzle.take_off(16), 0, 50_000, marks=pytest.mark.sweep),
        (Puzzle.put_on(16, "pair"), 0, 50_000),
        (Puzzle(128, 2**127 + 1, 1, "pair"), 2**126, 30_000),
        (Puzzle.take_off(64), 10**15 - 1500, 3000),
    ],
)
def test_long_windows_across_high_rings(client, puzzle, offset, limit):
    assert_window(client, puzzle, offset, limit)


def test_the_longest_stream_is_made_as_it_is_read(client):
    with client.get("/api/moves?rings=128&limit=16,777,216") as response:
        assert response.is_streamed
        assert response.headers["X-Accel-Buffering"] == "no"
        assert json.loads(next(response.response))["step"] == "1"


def test_folded_parts_name_their_calls_and_lengths(client):
    folded = client.get("/api/moves?rings=11&format=folded").json
    parts = folded["parts"]
    assert (folded["method"], parts[-1]["name"], folded["total"]) == (
        "chain",
        "take_off(11)",
        "1365",
    )
    body = [item.get("move") or parts[item["part"]]["length"] for item in parts[-1]["body"]]
    assert body == ["341", "-11", "341", "682"]
